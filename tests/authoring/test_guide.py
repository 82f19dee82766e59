import json
import re
import shlex
from pathlib import Path

import jsonschema
import pytest
import yaml
from bs4 import BeautifulSoup

from mutagen_sop.authoring.schemas import schemas
from mutagen_sop.cli.main import run
from mutagen_sop.locations import BASES, TEMPLATES
from mutagen_sop.policy.spec import shipped_specs

DOCS = Path(__file__).parents[2] / "docs"


def test_the_guides_commands_run_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    guide, ran = (DOCS / "authoring.md").read_text(encoding="utf-8"), 0
    for language, block in re.findall(r"```(\w+)\n(.*?)```", guide, re.DOTALL):
        if language == "yaml" and "from:" in block:
            Path("garden/scenarios/in_time.yaml").write_text(block, encoding="utf-8")
        for line in block.splitlines() if language == "sh" else ():
            words = shlex.split(line, comments=True)[1:]
            words = [str(min(Path().glob(word.replace("HASH", "*")))) if "HASH" in word else word for word in words]
            assert run(words + ["--jobs", "1"] * (words[0] == "generate")) == int("exits with 1" in line), line
            ran += 1
    assert ran == 12

    page = BeautifulSoup(Path("review.html").read_text(encoding="utf-8"), "html.parser")
    ids = {tag["id"] for tag in page.select("[id]")}
    assert {link["href"] for link in page.select("a")} <= {f"#{name}" for name in ids}
    assert not page.select("[src], link, script")
    assert all(item.select("a[href^='#d']") or item.select("a[href^='#h']") for item in page.select(".criteria li"))
    assert page.select("section mark.deciding") and page.select("section del")
    assert all(record.text.strip() for record in page.select("details pre"))


def test_the_committed_schemas_are_current():
    committed = {path.name: path.read_text(encoding="utf-8") for path in (DOCS / "schemas").iterdir()}
    assert committed == schemas(), "Run: python -m mutagen_sop.authoring.schemas docs/schemas"


def test_the_schemas_accept_what_is_shipped_and_refuse_a_misspelt_key():
    bases = [*BASES.glob("*/base.yaml"), TEMPLATES / "new/base/base.yaml"]
    for name, paths in (("base", bases), ("spec", shipped_specs().values())):
        validator = jsonschema.Draft202012Validator(json.loads(schemas()[f"{name}.schema.json"]))
        for path in paths:
            data = yaml.safe_load(path.read_text(encoding="utf-8"))
            validator.validate(data)
        with pytest.raises(jsonschema.ValidationError):
            validator.validate(data | {"clause": {}})
    validator.validate({"clauses": {"limit": 7500, "approvers": {"from": ["controller"]}}})
