"""Run with version 0.1.0's source: calls every method of its client, and its commands, and prints what they gave."""

import contextlib
import inspect
import io
import json
import sys

import tiltyard
from tiltyard.cli.app import app
from tiltyard.client import Client, Conversation

model, other, card, draft, judge_url = sys.argv[1:]
called, chat = set(), Conversation(memory="A test.").then("user", "4")


class Noting:
    def __init__(self):
        self._client = Client()

    def __getattr__(self, name):
        called.add(name)
        return getattr(self._client, name)


def command(*arguments):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert not app(list(arguments), standalone_mode=False), arguments
    return printed.getvalue()


client = Noting()
record, events = client.show(model), list(client.logs(model))
assert list(client.logs(model, follow=True)) == events
assert {model, other} <= {each.submission_id for each in (*client.submissions(), *client.leaderboard().rows)}
assert client.pin(model).pinned != client.unpin(model).pinned
client.flagged(model)
client.set_route("old", {model: 1})
assert [client.routes()[0].name, client.chat("old", chat).submission_id] == ["old", model]
client.remove_route("old")
assert client.chat("tonight", chat).submission_id == "tonight"
client.send_feedback(client.chat(model, chat, conversation_id="c").reply_id, "thumbs_up")
assert [each.kind for each in client.feedback(model)] == ["thumbs_up"]
assert client.delete_chats("c") == 1
client.vote(battle_id := client.battle(chat).battle_id, "a")
client.continue_battle(battle_id, "More")
client.prepare([chat])
client.preparation()
client.vote(client.next_battle(voter_id="v").battle_id, "b", voter_id="v")
client.compare(model, other)
client.restore_voter(client.void_voter(client.voters()[0].number).number)
[imported] = client.import_files([card])
client.remove_character(client.characters()[0].character_id)
client.undo_import(client.imports()[0].import_id)
assert list(client.export("votes"))
client.sign_in_link()

printed = {name: command(name, model) for name in ("show", "logs", "feedback")}
printed |= {name: command(name) for name in ("list", "leaderboard")}
printed["chat"] = command("chat", other, "Hello")
judge = "--judge-url", judge_url, "--judge-model", "old judge"
printed["judge"] = command("judge", *judge, "--count", "1")
printed["sweep"] = command("sweep", draft, "--vary", "response_template=5,6", "--count", "2", *judge)

again = client.resubmit(model).submission_id
assert client.wait(again).status == client.evaluate(again).status == "deployed"
client.deactivate(again)
client.redeploy(again)
client.teardown(client.submit({"model_repo": record.model_repo}).submission_id)
client.teardown(again)
client.close()
methods = {name for name, _ in inspect.getmembers(Client, inspect.isfunction) if not name.startswith("_")}
found = {"source": tiltyard.__file__, "uncalled": sorted(methods - called), "printed": printed}
print(json.dumps(found | {"record": record.model_dump(mode="json"), "stages": sorted({str(x.stage) for x in events})}))
