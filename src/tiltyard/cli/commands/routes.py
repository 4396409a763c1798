"""Commands for routes."""

from typing import TYPE_CHECKING, Annotated

import typer

from tiltyard.cli.options import AsJson, Home, connect

if TYPE_CHECKING:
    from tiltyard.client import Route

app = typer.Typer(no_args_is_help=True, help="Share an app's traffic among submissions, under one name.")

Name = Annotated[str, typer.Argument(help="The route's name, which stands in for a submission's id.")]


@app.command("set")
def set_route(
    name: Name,
    members: Annotated[
        list[str] | None, typer.Argument(metavar="[ID[=WEIGHT]]...", help="Submissions; a weight is 1 by default.")
    ] = None,
    leader: Annotated[bool, typer.Option("--leader", help="Instead, follow the board's leader.")] = False,
    fallback: Annotated[str | None, typer.Option(metavar="ID", help="Answers when the usual model can't.")] = None,
    retry_battles: Annotated[
        bool, typer.Option("--retry-battles", help="Have another model serve each retry, as a battle.")
    ] = False,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Make a route, or replace it. Conversations under way keep their models."""
    from tiltyard.cli.terminal import print_json
    from tiltyard.errors import parse
    from tiltyard.submission.route import RouteRule, read_weights

    rule = parse(RouteRule, {"weights": read_weights(members or ()), "leader": leader})
    route = connect(home).set_route(name, rule.weights, leader=leader, fallback=fallback, retry_battles=retry_battles)
    if as_json:
        print_json(route)
    else:
        _show([route])


@app.command("list")
def list_routes(as_json: AsJson = False, home: Home = None) -> None:
    """List the routes."""
    from tiltyard.cli.terminal import print_json

    (print_json if as_json else _show)(connect(home).routes())


@app.command()
def remove(name: Name, as_json: AsJson = False, home: Home = None) -> None:
    """Remove a route. Its submissions stay deployed."""
    from tiltyard.cli.terminal import print_json, say

    route = connect(home).remove_route(name)
    if as_json:
        print_json(route)
    else:
        say(f"Removed {route.name}.")


def _show(routes: list["Route"]) -> None:
    from tiltyard.cli.terminal import print_table

    def shares(route: "Route") -> str:
        total = sum(route.weights.values())
        return "\n".join(f"{model} {weight / total:.0%}" for model, weight in route.weights.items()) or "the leader"

    print_table(
        ("route", "goes to", "fallback", "retries battle"),
        ((each.name, shares(each), each.fallback, "yes" if each.retry_battles else "no") for each in routes),
    )
