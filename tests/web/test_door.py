import pytest

from tiltyard.settings import Settings
from tiltyard.web.middleware import RequestGuard

BEHIND_A_PROXY = {"public_url": "https://Yard.example/"}


@pytest.mark.parametrize(
    ("settings", "host", "origin", "code"),
    [
        ({}, "localhost:8642", "http://localhost:8642", None),
        ({}, "[::1]:8642", None, None),
        ({"host": "0.0.0.0"}, "192.0.2.7:8642", "http://192.0.2.7:8642", None),
        ({"host": "0.0.0.0"}, "box.example:8642", None, "foreign_host"),
        ({"server_names": "box.example"}, "BOX.example.:8642", None, None),
        ({"server_names": "*"}, "box.example", "http://box.example", None),
        ({"server_names": "*"}, "box.example", "http://other.example", "foreign_origin"),
        (BEHIND_A_PROXY, "yard.example:443", "https://yard.example", None),
        (BEHIND_A_PROXY, "127.0.0.1:8642", "https://yard.example", None),
        (BEHIND_A_PROXY, "yard.example", "https://yard.example:8443", "foreign_origin"),
        ({}, "127.0.0.1.other.example", None, "foreign_host"),
        ({}, "localhost/@other.example", None, "foreign_host"),
        ({}, "", None, "foreign_host"),
        ({}, "localhost:8642", "http://localhost:3000", "foreign_origin"),
        ({}, "localhost:8642", "null", "foreign_origin"),
        ({}, "localhost:8642", "", "foreign_origin"),
    ],
)
def test_which_hosts_and_origins_are_its_own(settings, host, origin, code):
    refusal = RequestGuard(None, Settings(home="unused", **settings)).refusal(host, origin)
    assert (refusal and refusal.problem.code) == code
