"""Installing an engine from the terminal, and offering to when a graphics card is idle."""

import asyncio
import contextlib
import os
import select
import shutil
import sys
from collections.abc import Callable, Iterator

from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn, TransferSpeedColumn

from tiltyard.cli.running import running_server
from tiltyard.cli.terminal import complain, err, out, plain, say, warn
from tiltyard.errors import Conflict, TiltyardError
from tiltyard.serving.engines.process import describe_engine
from tiltyard.serving.installer.builds import Host, builds_to_try, why_not_cuda
from tiltyard.settings import Settings, with_installed_engine
from tiltyard.settings.installed import ENGINES_FOLDER, InstalledEngine
from tiltyard.system.cards import find_cards
from tiltyard.system.home import make_home

_DECLINED_FILE = "declined"
_ANSWER_SECONDS = 60


def install_engine(settings: Settings, build: str | None = None) -> None:
    """`settings` are the operator's own, as `read_settings` gives them."""
    from tiltyard.serving.installer.install import Installer, remove_unused

    host, earlier = Host.inspect(), InstalledEngine.load(settings.home)
    builds = builds_to_try(host, build)
    say(f"Found {', '.join(card.name for card in host.cards) or 'no GPU'}.")
    if build is None and (reason := why_not_cuda(host)):
        warn([reason])
    installed = Installer(settings, say, _show_download).install(builds)
    say(f"llama.cpp's quantizer is installed, in {installed.folder(settings.home)}")

    if settings.engine != "llama.cpp":
        warn([f"engine is set to {settings.engine}, so llama.cpp isn't used."])
    elif settings.llama_server and installed.is_default:
        warn([f"llama_server is set, so {settings.llama_server} is still used. Remove that setting to use this build."])
    elif settings.llama_server:
        warn([f"llama_server is set, so {settings.llama_server} is still used."])
    elif settings.gpu_layers == 0 and host.cards:
        warn(["gpu_layers is 0, so no GPU is used. Remove that setting to use one."])
    if not running_server(settings):
        remove_unused(settings)
    elif installed != earlier and installed.is_default and not settings.llama_server:
        say("A server is running with the old engine. Restart it to use the new one.", "bold")


def install_converter(settings: Settings) -> None:
    from tiltyard.weights.convert import upstream

    try:
        upstream.install_converter(settings.home, say, settings.engine_mirror)
    except TiltyardError:
        say("The engine and the quantizer are ready all the same.")
        raise


def uninstall_engine(settings: Settings) -> None:
    from tiltyard.serving.installer.install import uninstall
    from tiltyard.weights.convert.upstream.environment import Environment

    installed = InstalledEngine.load(settings.home)
    if running_server(settings):
        message = f"a server is running on {settings.home}, and may be using the engine's files."
        raise Conflict("home_in_use", message, "Stop it, and run this again.")
    uninstall(settings)
    shutil.rmtree(Environment.of(settings.home).folder.parent, ignore_errors=True)
    say(f"Uninstalled the {installed.build} build of llama.cpp." if installed else "No engine was installed.")
    if settings.engine == "llama.cpp":
        say(f"Models run on {settings.llama_server or 'the embedded engine'}.")


def offer_engine(settings: Settings, *, may_ask: bool = True) -> Settings:
    """Mentions a card that the engine doesn't use, and gives the settings with which to start a server."""
    cards = wanted_cards(settings)
    if not cards or asyncio.run(describe_engine(settings)).gpus:
        return settings
    err.print(plain(unused_card_hint(settings, cards), "yellow"), soft_wrap=True)
    return ask_to_install(settings) if may_ask else settings


def wanted_cards(settings: Settings) -> list[str]:
    """The cards that llama.cpp ought to be using. An integrated GPU gains too little to nag about."""
    if (
        settings.engine != "llama.cpp"
        or settings.gpu_layers == 0
        or os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    ):
        return []
    return [card.name for card in find_cards() if card.discrete]


def unused_card_hint(settings: Settings, cards: list[str]) -> str:
    is_own = settings.llama_server and not settings.uses_installed_engine
    steps = "remove the llama_server setting and run" if is_own else "run"
    return f"Models run on the CPU, though there is a card ({cards[0]}). To use it, {steps}: tiltyard engine install"


def ask_to_install(settings: Settings) -> Settings:
    """Asks only in a terminal, and not after a refusal or an earlier install."""
    declined = settings.home / ENGINES_FOLDER / _DECLINED_FILE
    if settings.llama_server or declined.exists() or InstalledEngine.load(settings.home) or not _can_ask():
        return settings
    answer = _ask("Install it now? The download is up to 800 MB. [Y/n] ")
    if answer in ("", "y", "yes"):
        try:
            install_engine(settings)
        except TiltyardError as error:
            complain(f"{error}\nModels still run on the CPU.")
    elif answer in ("n", "no"):
        make_home(settings.home)
        declined.parent.mkdir(exist_ok=True)
        declined.touch()
    return with_installed_engine(settings)


def _can_ask() -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    if sys.platform != "win32":
        # A background job that reads its terminal is stopped.
        with contextlib.suppress(OSError):
            return os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    return True


def _ask(question: str) -> str | None:
    """None if nobody answers, as when a script starts the server in tmux."""
    print(question, end="", flush=True)
    is_ready = sys.platform == "win32" or select.select([sys.stdin], [], [], _ANSWER_SECONDS)[0]
    if is_ready and (line := sys.stdin.readline()):
        return line.strip().lower()
    print()
    return None


@contextlib.contextmanager
def _show_download(name: str, size: int) -> Iterator[Callable[[int], None]]:
    columns = (BarColumn(), DownloadColumn(), TransferSpeedColumn(), TimeRemainingColumn())
    with Progress("{task.description}", *columns, console=out, transient=True, disable=not out.is_terminal) as bar:
        task = bar.add_task(name, total=size)
        yield lambda arrived: bar.update(task, completed=arrived)
