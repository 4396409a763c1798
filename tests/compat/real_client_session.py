"""A session with Chaiverse's own client, run in its own Python after the manual's set-up lines."""

import json
import os
import time
from pathlib import Path

import chaiverse
import requests
from chaiverse import chat, formatters, http_client, submit, utils

url = os.environ["TILTYARD_URL"]
# Before any request: every host that the client has bound is the test's server.
bound = {utils.get_url(""), http_client.SubmitterClient("key").hostname, http_client.FeedbackClient("key").hostname}
assert bound == {f"{url}/chaiverse"}, bound

chaiverse.developer_login()
params = {"temperature": 0.9, "stopping_words": ["\n"], "max_input_tokens": 256, "max_output_tokens": 8, "best_of": 2}
draft = {"model_repo": os.environ["MODEL"], "reward_repo": "default", "formatter": formatters.VicunaFormatter()}
model = chaiverse.ModelSubmitter(verbose=True).submit(draft | {"generation_params": params})
assert chaiverse.get_my_submissions() == {model: "deployed"}

wren = {"memory": "Wren keeps a lighthouse.", "prompt": "", "first_message": "Evening.", "bot_label": "Wren"}
file, chatbot = Path(os.environ["GUANACO_DATA_DIR"], "wren.json"), chaiverse.SubmissionChatbot(model)
file.write_text(json.dumps(wren))
chatbot.chat(str(file.with_suffix("")), show_model_input=True)
reply = chat.Bot(model, chatbot.developer_key, chat.BotConfig(**wren)).get_response("Any ships?")
assert reply["model_input"].startswith("### Instruction:")
assert chaiverse.get_feedback(model).df.empty
for feedback in ({"kind": "thumbs_up"}, {"kind": "comment", "text": "Salty"}):
    body, headers = {"reply_id": reply["reply_id"], **feedback}, {"Authorization": f"Bearer {chatbot.developer_key}"}
    requests.post(f"{url}/api/v1/feedback", json=body, headers=headers).raise_for_status()
chaiverse.get_feedback(model).sample()

assert model in set(chaiverse.display_leaderboard().submission_id)
chaiverse.display_competition_leaderboard(detailed=True)
board = chaiverse.get_leaderboard(chatbot.developer_key, submission_ids=[model], fetch_feedback=True)
assert board[["thumbs_up_ratio", "mcl"]].values.tolist() == [[1, 3]]

chaiverse.evaluate_model(model)
assert chaiverse.deactivate_model(model)["status"] == "inactive"
submit.redeploy_model(model)
while chaiverse.get_model_info(model)["status"] == "pending":
    time.sleep(0.5)
assert chaiverse.get_my_submissions() == {model: "deployed"}
submit.teardown_model(model)
assert chaiverse.get_my_submissions() == {model: "torndown"}
