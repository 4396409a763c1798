"""Commands that describe and time this machine."""

from typing import Annotated

import typer

from tiltyard.cli.options import AsJson, Home


def doctor(as_json: AsJson = False, home: Home = None) -> None:
    """Report the engine, what size of model fits, and any fault in the database, the bucket or the cluster."""
    import asyncio

    from tiltyard.cli.doctor import diagnose
    from tiltyard.cli.engine import ask_to_install
    from tiltyard.cli.terminal import complain, print_json, say
    from tiltyard.serving.pools.machine import Machine
    from tiltyard.settings import load_settings
    from tiltyard.submission.figures import model_size

    settings = load_settings(home)
    found = diagnose(asyncio.run(Machine.inspect(settings)))
    if as_json:
        print_json(found)
        raise typer.Exit(1 if found.problems else 0)
    for name, fact in {
        "engine": found.engine,
        "processor": f"{found.processor}, {found.threads} threads",
        "built with": " ".join(found.instruction_sets),
        "GPU": ", ".join(f"{gpu.name} ({gpu.memory_bytes / 1e9:.0f} GB)" for gpu in found.gpus)
        or ", ".join(f"{name} (not used)" for name in found.unused_cards)
        or "none",
        "quantizer": found.quantizer or "none",
        "memory": f"{found.memory_budget_bytes / 1e9:.1f} GB for models; {found.memory_free_bytes / 1e9:.1f} GB free",
        "disk": f"{found.disk_free_bytes / 1e9:.0f} GB free",
        "fits about": ", ".join(
            f"{model_size(size)} at {name}" for name, size in found.largest_model_parameters.items()
        ),
    }.items():
        say(f"{name:<12}{fact}")
    say("\n".join(["", *found.advice]))
    for problem in found.problems:
        complain(str(problem))
    if found.unused_cards:
        ask_to_install(settings)
    raise typer.Exit(1 if found.problems else 0)


def bench(
    model: Annotated[str, typer.Option(help="A hub repo or a folder.")] = "HuggingFaceTB/SmolLM2-135M-Instruct",
    runs: Annotated[int, typer.Option(min=1, help="How often the two servers alternate.")] = 3,
    turns: Annotated[int, typer.Option(min=1, help="Timed turns in each run.")] = 8,
    chats: Annotated[int, typer.Option(min=1, max=64, help="Chats that send at once.")] = 1,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Time a full-window, best-of-8 chat through tiltyard and on the same engine with its stock flags."""
    from tiltyard.cli.bench.comparison import compare
    from tiltyard.cli.terminal import print_json, print_table, say
    from tiltyard.files.submissions import read_draft
    from tiltyard.settings import load_settings

    result = compare(load_settings(home), read_draft(model)["model_repo"], runs=runs, turns=turns, chats=chats)
    if as_json:
        print_json(result)
        return
    say(f"{result.engine}: {result.hardware}. Means for one reply:")
    print_table(
        ("stock s", "its tokens", "tiltyard s", "its tokens", "prompt tokens read", "engine s"),
        (
            (f"{value:.2f}" if name.endswith("seconds") else f"{value:.0f}" for name, value in run)
            for run in result.runs
        ),
    )
    say(f"Tiltyard is {result.speedup:.2f} times as fast (the median).")
    if result.overhead is not None:
        say(f"It adds {result.overhead:.1%} to the time of its engine calls.")
    say(f"The pipeline's own time was {result.pipeline_seconds:.2f} s.")
