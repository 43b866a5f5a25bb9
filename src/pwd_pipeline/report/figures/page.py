"""A model's report: one page that shows its scores, their caveats and its pictures."""

import base64
import io
from collections.abc import Mapping

import pandas as pd
from jinja2 import Template
from PIL.Image import Image

from pwd_pipeline.card import Card
from pwd_pipeline.errors import counted
from pwd_pipeline.report.figures.tables import readable

PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>{{ card.detector }} on {{ card.region }}</title>
<style>
  body { font: 15px/1.5 system-ui, sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em }
  table { border-collapse: collapse; margin: 1em 0 }
  th, td { padding: .2em .8em; text-align: right; border-bottom: 1px solid #ddd }
  img { max-width: 100%; margin-top: 2em }
</style>
<h1>{{ card.detector }} on {{ card.region }}</h1>
<p>{{ heading }}</p>
{{ scores | safe }}
<ul>{% for note in card.scores.notes %}<li>{{ note }}</li>{% endfor %}</ul>
{{ cost | safe }}
<p>GFLOPs are for 640 px and MB at half precision. FPS is whole tiles, one at a time, in torch on the
{{ card.training.device }}.</p>
{% for name, jpeg in figures.items() %}<img src="data:image/jpeg;base64,{{ jpeg }}"
  alt="{{ name | replace('_', ' ') }}">
{% endfor %}
<p>Trained for {{ card.training.steps }} steps on data {{ card.data_fingerprint }}.
MLflow run {{ card.lineage.mlflow_run_id }}.</p>
<p><strong>{{ conclusion }}</strong></p>
</html>
"""


def heading(card: Card) -> str:
    split = {"test": "test", "val": "validation"}[card.scores["split"]]
    return f"Scores in percent on the {split} set, at the working threshold of {card.threshold:.2f}."


def conclusion(card: Card) -> str:
    """What the model will do in the field, in plain words. Empty for a card that has no counts."""
    counts = card.scores.get("counts")
    if not counts or not counts["trees"]:
        return ""
    trees, found = counts["trees"], counts["found"]
    low, high = _wilson_interval(found, trees)
    doubt = "" if card.scores["split"] == "test" else " Those trees also chose the model, so expect fewer."
    return (
        f"On ground like this, the model will find about {100 * found / trees:.0f} of every 100 sick trees, "
        f"with about {counted(round(100 * counts['false_alarms'] / trees), 'false alarm')} "
        f"for every 100 sick trees. This was measured on {counted(trees, 'held-out tree')}, so the "
        f"number found is likely (95%) to lie between {100 * low:.0f} and {100 * high:.0f}.{doubt}"
    )


def _wilson_interval(found: int, trees: int) -> tuple[float, float]:
    """The 95% interval of a share (Wilson 1927), which holds for few trees and for shares near 0 or 1."""
    z = 1.96
    middle, half = found + z**2 / 2, z * (found * (trees - found) / trees + z**2 / 4) ** 0.5
    return max(middle - half, 0) / (trees + z**2), (middle + half) / (trees + z**2)


def report_page(card: Card, scores: pd.DataFrame, figures: Mapping[str, Image]) -> str:
    """The pictures are inside the page, since MLflow shows it without the files beside it."""
    tables = {"scores": scores, "cost": pd.DataFrame([card.training["cost"]])}
    html = {name: readable(table).to_html(index=False, border=0) for name, table in tables.items()}
    words = {"heading": heading(card), "conclusion": conclusion(card)}
    pictures = {name: _encoded(figure) for name, figure in figures.items()}
    return Template(PAGE, autoescape=True).render(card=card, figures=pictures, **words, **html)


def _encoded(figure: Image) -> str:
    figure.save(content := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return base64.b64encode(content.getvalue()).decode()
