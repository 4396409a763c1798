"""Commands for the models' downloads."""

import typer

from tiltyard.cli.options import AsJson, Home

app = typer.Typer()


@app.callback(invoke_without_command=True)
def list_downloads(context: typer.Context, as_json: AsJson = False, home: Home = None) -> None:
    """List the weights that tiltyard downloaded, or delete those that it has converted."""
    from tiltyard.cli.auditions import any_server
    from tiltyard.cli.downloads import show_downloads
    from tiltyard.cli.terminal import print_json
    from tiltyard.settings import load_settings

    if context.invoked_subcommand is None:
        with any_server(load_settings(home)) as client:
            (print_json if as_json else show_downloads)(client.downloads())
    elif as_json or home:
        raise typer.BadParameter(f"put options after {context.invoked_subcommand}.")


@app.command()
def delete(as_json: AsJson = False, home: Home = None) -> None:
    """Delete them, each once it is converted. The converted models stay, and so does what you downloaded yourself."""
    from tiltyard.cli.auditions import any_server
    from tiltyard.cli.downloads import delete_downloads
    from tiltyard.cli.terminal import print_json
    from tiltyard.settings import load_settings

    with any_server(load_settings(home)) as client:
        if as_json:
            print_json(client.delete_downloads())
        else:
            delete_downloads(client)
