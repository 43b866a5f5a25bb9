import json
import re
import subprocess
import sys
import urllib.request
from urllib.parse import urljoin

import pytest

from pwd_pipeline.app.access import Access
from pwd_pipeline.app.server import create_app
from tests.loop import request_from
from tests.register.surveys import EAST, NORTH, column, judge, lonlat, make_survey, run

READS = ["", "api/survey", "api/outbreaks", "tiles/0/0/0.jpg", "summary", "trees.csv", "static/page.js"]


@pytest.fixture
def access():
    return Access()


@pytest.fixture
def connect(routes, access):
    def connect(folder):
        client = create_app(routes(folder), access).test_client()
        get, post = client.get, client.post
        client.get = lambda path, **options: get(urljoin(f"/{access.token}/", path), **options)
        client.post = lambda path, **options: post(urljoin(f"/{access.token}/", path), **options)
        return client

    return connect


@pytest.fixture
def client(survey, connect):
    return connect(survey)


def rejection(described, row=0, **changes):
    return request_from(described) | {"id": described["trees"]["id"][row], "status": "rejected"} | changes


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
    verdict = rejection(client.get("api/survey").json)
    assert {client.get(path).status_code for path in READS} == {200}
    assert {client.get(path, headers=headers).status_code for path in READS} <= {400, 403}
    assert client.post("api/verdict", json=verdict, headers=headers).status_code in (400, 403)
    assert "rejected" not in column(survey, "status")


def test_bad_requests_store_nothing(client, survey):
    verdict = rejection(client.get("api/survey").json)
    edition = request_from(verdict)
    answers = [
        client.post("api/verdict", data=json.dumps(verdict), content_type="text/plain"),
        client.post("api/verdict", json=verdict | {"status": "burnt"}),
        client.post("api/verdict", json=verdict | {"stage": "burnt"}),
        client.post("api/verdict", json=verdict | {"id": "nobody"}),
        client.post("api/add", json=edition | {"x": 1e6, "y": 0, "stage": "late"}),
        client.post("api/undo", json=edition),
    ]
    assert [answer.status_code for answer in answers[:2]] == [415, 400]
    assert all(answer.json["refusal"] for answer in answers[2:])
    assert column(survey, "status") == ["suspect"] * 3 + ["weak"]


def test_a_page_from_before_a_rerun_is_told_to_reload(client, survey):
    verdict = rejection(client.get("api/survey").json)
    make_survey(survey, [(30, 30)])
    answer = client.post("api/verdict", json=verdict).json
    assert answer["edition"] != verdict["edition"]
    assert "has changed" in answer["refusal"]
    assert client.get("api/survey").json["trees"]["status"] == ["suspect"]


def test_the_command_listens_on_loopback_and_a_kill_loses_no_verdict(survey):
    start = "from pwd_pipeline.commands import main; main()"
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    words = [sys.executable, "-c", start, "review", survey, "--no-browser"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/\S+", server.stdout.readline())[0]
            body = json.dumps(rejection(json.load(direct.open(f"{address}api/survey")))).encode()
            headers = {"Content-Type": "application/json"}
            direct.open(urllib.request.Request(f"{address}api/verdict", body, headers)).close()
        finally:
            server.kill()
    assert column(survey, "status")[0] == "rejected"


def test_another_user_of_the_computer_needs_the_printed_address(client, survey, access):
    verdict = rejection(client.get("api/survey").json)
    for start in ("/", f"/{access.token[:-1]}/", "/%E6%9D%BE/"):
        assert {client.get(start + path).status_code for path in READS} == {403}
        assert client.post(f"{start}api/verdict", json=verdict).status_code == 403
    assert "rejected" not in column(survey, "status")
    first, second = (client.get(f"/{access.entrance}/") for _ in range(2))
    assert (first.location, second.status_code) == (f"/{access.token}/", 403)


def test_a_verdict_on_a_tree_that_changed_unseen_is_refused(client, survey):
    described = client.get("api/survey").json
    judge(survey, 0, "confirmed")
    answer = client.post("api/verdict", json=rejection(described)).json
    assert "changed elsewhere" in answer["refusal"]
    assert answer["trees"]["status"] == ["confirmed"]
    assert client.post("api/verdict", json=rejection(described, row=1)).json["changed"]
    assert column(survey, "status")[:2] == ["confirmed", "rejected"]


def test_a_request_that_comes_twice_is_stored_once(client, survey):
    described = client.get("api/survey").json
    for row in (0, 1):
        client.post("api/verdict", json=rejection(described, row))
    undo = request_from(described)
    first, second = (client.post("api/undo", json=undo).json for _ in range(2))
    assert first["changed"] == second["changed"] == [described["trees"]["id"][1]]
    assert column(survey, "status")[:2] == ["rejected", "suspect"]


@pytest.mark.parametrize("way", ["page", "sheet"])
def test_felling_a_crown_takes_both_of_its_finds_off_the_list(survey, connect, way):
    places = [(30, 30), (31, 30), (34, 30)]
    client = connect(make_survey(survey, places))
    described = client.get("api/survey").json
    first, twin, neighbour = described["trees"]["id"]
    if way == "page":
        client.post("api/verdict", json=rejection(described, status="felled"))
    else:
        (survey / "sheet.csv").write_text(f"tree_id,status\n{first},felled\n{twin},suspect\n")
        run("import", survey, survey / "sheet.csv")
    for _ in range(2):
        assert dict(zip(column(survey, "tree_id"), column(survey, "status"), strict=True)) == {
            first: "felled",
            neighbour: "suspect",
        }
        make_survey(survey, places)
    make_survey(survey, [(30, 30), (31.5, 30)], crown_m=2.0)
    assert column(survey, "status") == ["felled", "suspect"]


@pytest.mark.parametrize(
    "spelling",
    [
        "{lat:.7f}, {lon:.7f}",
        "{lon:.7f} {lat:.7f}",
        " {lat:.7f}N;{lon:.7f}E ",
        "{lat_d}°{lat_m:.5f}' N, {lon_d}° {lon_m:.5f}' E",
        "{east} {north}",
        "{north},{east}",
    ],
)
def test_a_place_is_found_as_people_type_it(client, spelling):
    ((lon, lat),), trees = lonlat((60, 60)), client.get("api/survey").json["trees"]
    parts = {"lat_d": int(lat), "lat_m": lat % 1 * 60, "lon_d": int(lon), "lon_m": lon % 1 * 60}
    text = spelling.format(lon=lon, lat=lat, east=EAST + 60, north=NORTH + 60, **parts)
    found = client.get("api/find", query_string={"text": text}).json
    assert found == pytest.approx({"x": trees["x"][1], "y": trees["y"][1]}, abs=0.05)


@pytest.mark.parametrize(
    ("text", "said"), [("", "No tree"), ("XXXXXX", "No tree"), ("48.1, 11.5", "km from")]
)
def test_a_search_that_finds_nothing_says_why(client, text, said):
    assert said in client.get("api/find", query_string={"text": text}).json["error"]


def test_outbreaks_are_ranked_by_their_standing_trees(tmp_path, connect):
    rows = [(10 + 15 * n, y) for y, count in ((10, 3), (60, 6), (110, 2), (160, 3)) for n in range(count)]
    judge(make_survey(tmp_path / "s", rows), -1, "felled")
    outbreaks = connect(tmp_path / "s").get("api/outbreaks").json
    assert [(each["trees"], round(each["bounds"][2] - each["bounds"][0])) for each in outbreaks] == [
        (6, 75),
        (3, 30),
    ]
