"""The templates of the printed pages, with the words and figures that they share."""

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from pwd_pipeline import language, words


def template(name: str) -> Template:
    templates = Environment(loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined)
    templates.filters |= {"figure": _figure, "stage": words.stage_name}
    templates.globals |= {"_": language._, "language": language.current.get(), "statuses": words.STATUS_NAMES}
    return templates.get_template(name)


def _figure(value: float | None, digits: int = 0) -> str:
    return "\N{EN DASH}" if pd.isna(value) else f"{value:,.{digits}f}"
