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
    no_converter: Annotated[
        bool, typer.Option("--no-converter", help="Leave out the converter, which only rarer families need.")
    ] = False,
    home: Home = None,
) -> None:
    """Download llama.cpp for this machine's GPU, with its quantizer and converter, and use it if it is faster."""
    from tiltyard.cli.engine import install_converter, install_engine
    from tiltyard.settings import read_settings

    install_engine(settings := read_settings(home), build)
    if not no_converter:
        install_converter(settings)


@app.command()
def uninstall(home: Home = None) -> None:
    """Delete the installed llama.cpp and its converter, and go back to the embedded engine."""
    from tiltyard.cli.engine import uninstall_engine
    from tiltyard.settings import read_settings

    uninstall_engine(read_settings(home))
