import pytest


def predict(server, model, instances):
    return server.http.post(f"{server.client.url}/v1/models/{model}:predict", json={"instances": instances})


def test_prompts_and_conversations_are_answered_in_order(server, picky):
    answer = predict(server, picky, ["8", {"chat_history": [{"sender": "user", "message": "4"}]}]).json()
    assert answer["predictions"] == ["After the gap", "One"]
    assert [server.client.send_feedback(each, "thumbs_up") for each in answer["reply_ids"]] == [False, True]
    ready = server.http.get(f"{server.client.url}/v1/models/{picky}").json()
    assert (ready["name"], ready["ready"]) == (picky, True)


@pytest.mark.parametrize(
    ("instances", "words"),
    [
        ([], "instances: "),
        (["4", ""], "instances.1: "),
        ([{"memry": "a"}], "instances.0.memry: "),
        ([[1, 2]], "instances.0: "),
        (["4"] * 5, "instances: that takes 5 x 4 candidates"),
    ],
)
def test_an_error_is_text_that_names_the_instance(server, picky, instances, words):
    response = predict(server, picky, instances)
    assert response.status_code == 400
    assert response.json()["error"].startswith(words)
