"""Two ways to speed a reply up: reading ahead while a person types, and dropping weak candidates early.

TILTYARD_LLAMA_SERVER chooses the engine.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from tiltyard.characters.shipped import cast
from tiltyard.cli.bench import workload
from tiltyard.prompt.endings import Endings
from tiltyard.scoring.encoder import Encoder
from tiltyard.scoring.reward.default import RewardModel
from tiltyard.serving.engine_model import EngineModel
from tiltyard.serving.engines.base import Request
from tiltyard.serving.pools.base import Service
from tiltyard.serving.pools.local import LocalDeployer
from tiltyard.serving.pools.machine import Machine
from tiltyard.settings import load_settings
from tiltyard.submission.draft import check_draft
from tiltyard.weights.convert.conversion import convert
from tiltyard.weights.convert.plan import inspect
from tiltyard.weights.language import read_language
from tiltyard.weights.sources.folder import Folder
from tiltyard.weights.sources.origin import Origin
from tiltyard.weights.store.artifacts import ArtifactStore

REPO = "HuggingFaceTB/SmolLM2-135M-Instruct"
TURNS, CONVERSATIONS = 6, 16


async def reading_ahead(model: EngineModel) -> None:
    """Workload C, but with the model's own replies in the history, as in a real chat."""
    for ahead in (False, True):
        chat, waits, read = workload.conversation(ahead, 0), [], []
        for turn in range(TURNS + 1):
            started = time.perf_counter()
            reply = await model.reply(chat, seed=turn)
            waits.append(time.perf_counter() - started)
            read.append(reply.usage.prompt_tokens - reply.usage.cached_tokens)
            if ahead:
                await model.read_ahead(chat, reply.model_output)
            message = workload.conversation(ahead, turn + 1).chat_history[-1].message
            chat = chat.then("bot", reply.model_output).then("user", message)
        waited = f"{statistics.fmean(waits[1:]):.2f} s a turn, the worst {max(waits[1:]):.2f} s"
        print(f"reading ahead {'on' if ahead else 'off'}: {waited}, {statistics.fmean(read[1:]):.0f} tokens read")


async def early_dropping(model: EngineModel) -> None:
    """Draws whole candidates, then asks which a drop would have kept. The speed is a ceiling: it counts only steps."""

    async def draw(token_ids: list[int], n: int):
        return await model.engine.generate(
            Request(token_ids, model.params, n, 1, (), (), frozenset(), reuse_prefix=True)
        )

    full = model.builder.build(workload.conversation(2, 0), stepped=False).token_ids
    await model.engine.read(full)
    step = {}
    for n in (8, 4, 2):
        made = await draw(full, n)
        step[n] = made.seconds / max(len(each.token_ids) for each in made.candidates)

    scores = []
    for character in cast()[:CONVERSATIONS]:
        chat = character.with_history(*character.chat_history[:2])
        prompt = model.builder.build(chat)
        candidates = (await draw(prompt.token_ids, 8)).candidates
        texts = {
            at: [model.endings.finish("", each.token_ids[:at], hit_limit=True).text for each in candidates]
            for at in (16, 32, 64)
        }
        scores.append({at: model.reward_model.score(chat, texts[at]) for at in texts})

    def gain(at: int, keep: int) -> float:
        def one(score: dict[int, list[float]]) -> float:
            kept = sorted(range(8), key=lambda index: -score[at][index])[:keep]
            return max(score[64][index] for index in kept) - statistics.fmean(score[64])

        return sum(map(one, scores))

    for at, keep in ((16, 4), (16, 2), (32, 4), (32, 2)):
        speedup = 64 * step[8] / (at * step[8] + (64 - at) * step[keep])
        print(f"keep {keep} after {at} tokens: at most {speedup:.2f}x, {gain(at, keep) / gain(64, 8):.0%} of the gain")


async def main(folder: Path) -> None:
    machine = await Machine.inspect(load_settings())
    plan = inspect(Origin(repo=REPO))
    convert(plan, folder, lambda done: None)
    submission, language = (
        check_draft({"model_repo": REPO, **workload.SUBMISSION}, machine.settings),
        read_language(Folder(folder)),
    )
    deployer = LocalDeployer(machine, ArtifactStore(folder.parent))
    engine = await deployer.ensure(Service("ideas", folder, plan.manifest(), 4096))
    builder, endings = language.prompt_builder(submission, workload.WINDOW), Endings(language.tokenizer, ())
    reward = RewardModel.default(Encoder.load(machine.threads))
    model = EngineModel(engine, builder, endings, submission.generation_params, reward, machine.settings)
    try:
        await reading_ahead(model)
        await early_dropping(model)
    finally:
        await deployer.remove("ideas")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
