import json
import re
import subprocess
import sys
import urllib.request

import pytest

from pwd_pipeline.app.server import create_app
from tests.register.surveys import column, make_survey

READS = ["/api/survey", "/api/progress", "/tiles/0/0/0.jpg", "/summary", "/trees.csv"]


@pytest.fixture
def client(survey, open_session):
    return create_app(open_session(survey)).test_client()


def rejection(described):
    return {"edition": described["edition"], "id": described["trees"]["id"][0], "status": "rejected"}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "other.example", "Origin": "http://other.example", "Sec-Fetch-Site": "same-origin"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_can_neither_read_nor_write(client, survey, headers):
    verdict = rejection(client.get("/api/survey").json)
    assert {client.get(path).status_code for path in READS} == {200}
    assert {client.get(path, headers=headers).status_code for path in READS} <= {400, 403}
    assert client.post("/api/verdict", json=verdict, headers=headers).status_code in (400, 403)
    assert "rejected" not in column(survey, "status")


def test_bad_requests_store_nothing(client, survey):
    verdict = rejection(client.get("/api/survey").json)
    edition = {"edition": verdict["edition"]}
    answers = [
        client.post("/api/verdict", data=json.dumps(verdict), content_type="text/plain"),
        client.post("/api/verdict", json=verdict | {"status": "burnt"}),
        client.post("/api/verdict", json=verdict | {"stage": "burnt"}),
        client.post("/api/verdict", json=verdict | {"id": "nobody"}),
        client.post("/api/add", json=edition | {"x": 1e9, "y": 0, "stage": "late"}),
        client.post("/api/undo", json=edition),
    ]
    assert [answer.status_code for answer in answers] == [415, 400, 409, 409, 409, 409]
    assert column(survey, "status") == ["suspect"] * 3 + ["weak"]


def test_a_page_from_before_a_rerun_is_told_to_reload(client, survey):
    verdict = rejection(client.get("/api/survey").json)
    make_survey(survey, [(30, 30)])
    assert len(client.get("/api/survey").json["trees"]["id"]) == 1
    assert "Reload" in client.post("/api/verdict", json=verdict).json["error"]


def test_the_command_listens_on_loopback_and_a_kill_loses_no_verdict(survey):
    start = "from pwd_pipeline.commands import main; main()"
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    words = [sys.executable, "-c", start, "review", survey, "--no-browser"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            body = json.dumps(rejection(json.load(direct.open(f"{address}api/survey")))).encode()
            headers = {"Content-Type": "application/json"}
            direct.open(urllib.request.Request(f"{address}api/verdict", body, headers)).close()
        finally:
            server.kill()
    assert column(survey, "status")[0] == "rejected"
