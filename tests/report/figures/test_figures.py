import pandas as pd
import pytest
from PIL import Image
from rich.cells import cell_len

from pwd_pipeline.card import Card
from pwd_pipeline.evaluation import metrics
from pwd_pipeline.report.figures import canvas
from pwd_pipeline.report.figures.model import confusion_matrix, precision_recall
from pwd_pipeline.report.figures.page import conclusion, report_page
from pwd_pipeline.report.figures.tables import as_text

STAGES = ["枯死", "고사목", r"$\bad{$", "<b>"]
TREES = pd.DataFrame({"tile_id": STAGES, "stage": STAGES}).assign(xmin=0, ymin=0, xmax=9, ymax=9)
FINDS = TREES[:2].assign(score=0.9)
SCORES = metrics.scores(TREES, FINDS, STAGES, 0.5)


@pytest.fixture
def no_cjk_font(monkeypatch):
    monkeypatch.setattr(canvas, "CJK_FONTS", [])
    yield clear_font_caches()
    clear_font_caches()


def clear_font_caches():
    canvas.fonts.cache_clear()
    canvas.drawable.cache_clear()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("fonts", ["no_cjk_font", "tmp_path"])
def test_any_stage_name_is_drawn_without_a_warning(fonts, request, caplog):
    request.getfixturevalue(fonts)
    curves = precision_recall(metrics.curves(TREES, FINDS), SCORES, STAGES, ["安仁 has no test set."])
    counts = confusion_matrix(metrics.confusion(TREES, FINDS, STAGES, 0.5), [])
    assert min(curves.std(), counts.std()) > 10
    assert not caplog.records


@pytest.mark.usefixtures("no_cjk_font")
def test_a_name_with_no_font_is_numbered():
    assert canvas.legible(["früh", "枯死"]) == ["früh", "stage 2"]


def test_the_terminal_table_is_aligned_and_in_percent():
    lines = as_text(SCORES).splitlines()
    assert len(set(map(cell_len, lines))) == 1
    assert lines[1].split() == ["(all)", "4", "2", "100.0", "50.0", "66.7", "50.0", "50.0", "50.5"]


def test_the_page_repeats_the_notes_and_keeps_text_as_text():
    card = Card("slmw", {}, "<i>", STAGES, 0.1, False, 800, None, 1, 40, 0.3, 0.5, "abc")
    card.scores.update(split="val", notes=["No test set."])
    card.training.update(cost={"parameters": 3_900_000})
    page = report_page(card, SCORES, {"gallery": Image.new("RGB", (8, 8))})
    assert '<img src="data:image/jpeg;base64,/9j/' in page
    assert all(
        text in page for text in ["No test set.", "validation set", "3.90 M", "&lt;b&gt;", "&lt;i&gt;"]
    )
    assert "<b>" not in page


def test_the_page_ends_with_what_the_model_will_find_and_how_sure_that_is():
    card = Card("scout", {}, "anren", STAGES, 0.1, False, 640, None, 2, 40, 0.4, 0.5, "abc")
    card.training.update(cost={})
    assert conclusion(card) == ""
    card.scores.update(split="test", notes=[], counts={"trees": 50, "found": 40, "false_alarms": 6})
    ending = report_page(card, SCORES, {}).splitlines()[-2]
    assert all(text in ending for text in ["about 80 of every 100", "about 12 false", "between 67 and 89"])
