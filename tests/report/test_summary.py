import re

from tests.register.surveys import column, judge, make_survey, polygons, run


def words(path):
    return " ".join(re.sub(r"<[^>]*>", " ", path.read_text(encoding="utf-8")).split())


def test_totals_and_tables(tmp_path):
    stages = ["late", "<script>"]
    places = [(10, 10), (20, 20), (30, 30), (150, 150), (160, 160)]
    make_survey(tmp_path, places, [*["late"] * 4, "<script>"], [0.9] * 4 + [0.1], stages=stages)
    judge(tmp_path, 0, "confirmed")
    judge(tmp_path, 1, "felled")
    polygons([(0, 0, 100, 100)], name=["西坡"]).to_file(tmp_path / "c.gpkg")
    run("summary", tmp_path, "--to", tmp_path / "a.html", "--compartments", tmp_path / "c.gpkg")
    text = words(tmp_path / "a.html")
    assert (
        "3 trees for crews 1 of them confirmed on screen 1 felled 0 positive in a laboratory "
        "4.00 hectares searched 0.75 trees per hectare" in text
    )
    assert "late 2 1 3 1 0 0 0 &lt;script&gt; 0 0 0 0 0 0 1 All 2 1 3 1 0 0 1" in text
    assert "西坡 1.00 100 2 0 2 2.00" in text


def test_no_tree_and_no_georeference(tmp_path):
    run("summary", make_survey(tmp_path / "a", []), "--to", tmp_path / "a.html")
    assert "4.00 hectares searched 0.00 trees per hectare" in words(tmp_path / "a.html")
    run("summary", make_survey(tmp_path / "b", [(9, 9)], position="none"), "--to", tmp_path / "b.html")
    assert "1 trees for crews" in words(tmp_path / "b.html")
    assert "no map and no area" in words(tmp_path / "b.html")


def test_a_tree_beyond_the_flight_is_on_the_map_and_not_in_the_density(tmp_path):
    make_survey(tmp_path / "a", [(10, 10), (190, 190)])
    make_survey(tmp_path / "b", [(10, 10)], good=[(0, 0, 100, 100)])
    run("compare", tmp_path / "a", tmp_path / "b", "--out", tmp_path)
    polygons([(0, 0, 200, 200)], name=["west"]).to_file(tmp_path / "c.gpkg")
    run("summary", tmp_path / "survey", "--to", tmp_path / "a.html", "--compartments", tmp_path / "c.gpkg")
    assert "1.00 hectares searched 1.00 trees per hectare" in words(tmp_path / "a.html")
    assert "west 4.00 25 0 0 2 0 2 1.00" in words(tmp_path / "a.html")
    dots = set(re.findall(r"M(-?\d+) (-?\d+)h0", (tmp_path / "a.html").read_text(encoding="utf-8")))
    assert [0 < int(x) < 1000 and 0 < int(y) < 620 for x, y in dots] == [True, True]


def test_far_blocks_and_many_compartments_get_closer_maps(tmp_path):
    blocks = [(0, 0, 200, 200), (15_000, 0, 15_200, 200)]
    make_survey(tmp_path, [(10, 10), (15_100, 100)], good=blocks)
    cells = [(x, y, x + 20, y + 20) for x in range(0, 200, 20) for y in range(0, 200, 20)]
    names = [f"plot{number}" for number in range(100)]
    polygons(cells, name=names).to_file(tmp_path / "c.gpkg")
    run("summary", tmp_path, "--to", tmp_path / "a.html", "--compartments", tmp_path / "c.gpkg")
    whole, *closer = re.findall(r"<svg.*?</svg>", (tmp_path / "a.html").read_text(encoding="utf-8"), re.S)
    assert len(closer) == 3
    assert "plot" not in whole
    assert set(re.findall(r"plot\d+", "".join(closer))) == set(names)
    assert ["10 m<" in each or "100 m<" in each for each in closer] == [True] * 3


def test_progress_tells_felled_from_seen_gone_and_the_screen_from_the_laboratory(tmp_path):
    places = [(10, 10), (30, 30), (50, 50), (70, 70), (150, 150)]
    first = make_survey(tmp_path / "a", places, flown="2026-09-01")
    ids = column(first, "tree_id")
    rows = [
        f"{ids[0]},felled,positive",
        f"{ids[1]},felled,",
        f"{ids[2]},standing,negative",
        f"{ids[4]},felled,",
    ]
    (tmp_path / "sheet.csv").write_text("\n".join(["tree_id,status,lab_result", *rows]))
    run("import", first, tmp_path / "sheet.csv")
    make_survey(tmp_path / "b", [*places[1:4], (90, 10)], good=[(0, 0, 100, 100)], flown="2026-10-01")
    run("compare", first, tmp_path / "b", "--out", tmp_path)
    polygons([(0, 0, 100, 100)], name=["west"]).to_file(tmp_path / "c.gpkg")
    for language in ("en", "zh"):
        given = "--compartments", tmp_path / "c.gpkg", "--language", language
        run("summary", tmp_path / "survey", "--to", tmp_path / f"{language}.html", *given)
    text = words(tmp_path / "en.html")
    # Listed, new, felled, seen gone, not found, still standing, positive.
    assert "west 5 1 1 1 0 4 1 (outside) 1 0 1 0 0 0 0 All 6 1 2 1 0 4 1" in text
    assert "Flown 2026-10-01" in text
    assert "New since the last flight: 1. That flight was on 2026-09-01." in text
    assert "1 positive, 1 negative, 0 pending" in text
    assert not re.search(r"(?i)confirm\w*\b(?! (them )?on screen)", text)
    assert "上期航摄后新增 1 株" in words(tmp_path / "zh.html")
