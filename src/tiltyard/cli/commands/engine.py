"""Commands that install and remove llama.cpp's own builds."""

from typing import Annotated

import typer

from tiltyard.cli.options import Home

app = typer.Typer(no_args_is_help=True, help="Install a llama.cpp that uses your GPU, with its quantizer.")


@app.command()
def install(
    build: Annotated[
        str | None,
        typer.Option(help="cuda-13, cuda-12, vulkan, rocm, metal or cpu.", show_default="the best for this machine"),
    ] = None,
    home: Home = None,
) -> None:
    """Download llama.cpp for this machine's GPU, with its quantizer, and make it the default if it is faster."""
    from tiltyard.cli.engine import install_engine
    from tiltyard.settings import read_settings

    install_engine(read_settings(home), build)


@app.command()
def uninstall(home: Home = None) -> None:
    """Delete the installed llama.cpp, and go back to the embedded engine."""
    from tiltyard.cli.engine import uninstall_engine
    from tiltyard.settings import read_settings

    uninstall_engine(read_settings(home))
