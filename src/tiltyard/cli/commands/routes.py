"""Commands for routes, and for a player on a blind one."""

from typing import TYPE_CHECKING, Annotated

import typer

from tiltyard.cli.options import AsJson, Home, connect

if TYPE_CHECKING:
    from tiltyard.client import Route

app = typer.Typer(no_args_is_help=True, help="Share an app's traffic among submissions, under one name.")

Name = Annotated[str, typer.Argument(help="The route's name, which stands in for a submission's id.")]
Player = Annotated[str | None, typer.Option(help="For an admin: the name of another key's holder.")]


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
    blind: Annotated[bool, typer.Option("--blind", help="For playing: hide who replies, and count swipes.")] = False,
    change_every: Annotated[
        int | None,
        typer.Option(metavar="TURNS", help="How often a blind route changes model.", show_default="as memory allows"),
    ] = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Make a route, or replace it. Conversations under way keep their models."""
    from tiltyard.cli.play_views import show_setup
    from tiltyard.cli.terminal import print_json
    from tiltyard.errors import parse
    from tiltyard.submission.route import RouteRule, read_weights

    rule = parse(RouteRule, {"weights": read_weights(members or ()), "leader": leader})
    client, options = connect(home), {"leader": leader, "retry_battles": retry_battles, "blind": blind}
    route = client.set_route(name, rule.weights, fallback=fallback, change_every=change_every, **options)
    if as_json:
        print_json(route)
    elif blind:
        show_setup(route, f"{client.url}/v1", None)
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


def play(player: Player = None, as_json: AsJson = False, home: Home = None) -> None:
    """Show which models you keep most on blind routes, and your latest replies."""
    from tiltyard.cli.play_views import show_tally
    from tiltyard.cli.terminal import print_json

    (print_json if as_json else show_tally)(connect(home).tally(player=player))


def who(
    reply: Annotated[str, typer.Argument(help="Its number in tiltyard play, where 1 is the latest, or its id.")] = "1",
    player: Player = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Name the model that wrote a reply on a blind route. Ask before you answer it, and that turn isn't counted."""
    from tiltyard.cli.play_views import show_author
    from tiltyard.cli.terminal import print_json
    from tiltyard.errors import NotFound

    client = connect(home)
    latest = client.tally(player=player).latest
    listed = {name: each for number, each in enumerate(latest, 1) for name in (str(number), each.reply_id)}
    if reply not in listed and len(reply) < 8:
        message = f"{reply!r} is not among your {len(latest)} latest replies on blind routes."
        raise NotFound("no_such_reply", message, "See them with: tiltyard play", field="REPLY")
    found = client.reveal_author(listed[reply].reply_id if reply in listed else reply, player=player)
    if as_json:
        print_json(found)
    else:
        show_author(found, was_open=reply in listed and listed[reply].outcome == "open")


def _show(routes: list["Route"]) -> None:
    from tiltyard.cli.terminal import print_table

    def shares(route: "Route") -> str:
        total = sum(route.weights.values())
        return "\n".join(f"{model} {weight / total:.0%}" for model, weight in route.weights.items()) or "the leader"

    print_table(
        ("route", "goes to", "fallback", "retries battle", "blind"),
        (
            (each.name, shares(each), each.fallback, *("yes" if x else "no" for x in (each.retry_battles, each.blind)))
            for each in routes
        ),
    )
