import asyncio

from tiltyard.serving.pools.traffic import Priority, Traffic


class Scene:
    """Work that runs until the test lets it finish."""

    def __init__(self, quiet_seconds=0, **options):
        self.traffic = Traffic(quiet_seconds, **options)
        self.running, self.starts, self._finish, self._tasks = set(), [], {}, []

    async def arrive(self, name, priority):
        self._finish[name] = asyncio.Event()

        async def work():
            self.starts.append(name)
            self.running.add(name)
            try:
                await self._finish[name].wait()
            finally:
                self.running.remove(name)

        self._tasks.append(asyncio.create_task(self.traffic.run(priority, work)))
        await self.settle()

    async def finish(self, name):
        self._finish[name].set()
        await self.settle()

    async def settle(self):
        for _ in range(30):
            await asyncio.sleep(0)


def test_a_person_stops_background_work_which_then_starts_over():
    async def play():
        scene = Scene()
        await scene.arrive("safety", Priority.BACKGROUND)
        await scene.arrive("person", Priority.PERSON)
        assert scene.running == {"person"}
        await scene.finish("person")
        assert scene.starts == ["safety", "person", "safety"]

    asyncio.run(play())


def test_background_work_waits_for_the_quiet_period():
    async def play():
        scene = Scene(quiet_seconds=3600)
        await scene.arrive("person", Priority.PERSON)
        await scene.finish("person")
        await scene.arrive("safety", Priority.BACKGROUND)
        assert scene.starts == ["person"]

    asyncio.run(play())


def test_a_gates_request_runs_alone_and_people_go_before_its_next():
    async def play():
        scene = Scene()
        await scene.arrive("gate 1", Priority.GATE)
        await scene.arrive("gate 2", Priority.GATE)
        await scene.arrive("ann", Priority.PERSON)
        await scene.arrive("bob", Priority.PERSON)
        assert scene.running == {"gate 1"}
        await scene.finish("gate 1")
        assert scene.running == {"ann", "bob"}
        await scene.finish("ann")
        await scene.finish("bob")
        assert scene.running == {"gate 2"}

    asyncio.run(play())


def test_a_stream_of_people_does_not_starve_a_gate():
    async def play():
        scene = Scene(gate_wait=0)
        await scene.arrive("ann", Priority.PERSON)
        await scene.arrive("gate", Priority.GATE)
        await scene.arrive("bob", Priority.PERSON)
        await scene.finish("ann")
        assert scene.running == {"gate"}

    asyncio.run(play())


def test_on_a_gpu_safety_runs_beside_people_and_a_profile_still_runs_alone():
    async def play():
        scene = Scene(quiet_seconds=3600, on_gpu=True)
        await scene.arrive("ann", Priority.PERSON)
        await scene.arrive("safety", Priority.BACKGROUND)
        await scene.arrive("profile", Priority.PROFILE)
        assert scene.running == {"ann", "safety"}
        await scene.finish("ann")
        await scene.finish("safety")
        await scene.arrive("bob", Priority.PERSON)
        assert scene.running == {"profile"}

    asyncio.run(play())


def test_checks_wait_for_the_whole_of_requested_work():
    order = []

    async def note(name):
        order.append(name)

    async def scene():
        traffic = Traffic(0)
        async with traffic.requested_work():
            check = asyncio.create_task(traffic.run(Priority.BACKGROUND, lambda: note("check")))
            for _ in range(3):
                await traffic.run(Priority.REQUESTED, lambda: note("sweep"))
        await check

    asyncio.run(scene())
    assert order == ["sweep"] * 3 + ["check"]


def test_requested_work_waits_for_people_to_leave_but_not_after_a_gate():
    async def nothing():
        pass

    async def runs_after(priority):
        traffic = Traffic(3600)
        await traffic.run(priority, nothing)
        requested = asyncio.create_task(traffic.run(Priority.REQUESTED, nothing))
        for _ in range(20):
            await asyncio.sleep(0)
        return not requested.cancel()

    assert [asyncio.run(runs_after(each)) for each in (Priority.GATE, Priority.LOAD, Priority.PERSON)] == [
        True,
        True,
        False,
    ]
