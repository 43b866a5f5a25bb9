import re
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.frontend import parse_mapping_cfg

from pwd_pipeline import language

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def texts():
    with (ROOT / "babel.cfg").open() as file:
        methods, options = parse_mapping_cfg(file)
    found = [each[2] for each in extract_from_dir(ROOT / "src/pwd_pipeline", methods, options)]
    return {text if isinstance(text, str) else text[0] for text in found}


@pytest.mark.parametrize("name", ["zh", "ko"])
def test_every_text_is_translated_with_its_values_and_none_is_left_over(texts, name):
    catalogue = language.catalogue(name)
    assert texts ^ catalogue.keys() == set()
    for text, translated in catalogue.items():
        assert set(re.findall(r"\{\w+\}", text)) == set(re.findall(r"\{\w+\}", translated)), text
        assert re.search("[\u4e00-\u9fff]" if name == "zh" else "[\uac00-\ud7a3]", translated), text
