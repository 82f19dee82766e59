import json

import pytest

import mutagen_sop
from mutagen_sop.tasks.content import WORKSPACE, file_text
from mutagen_sop.tasks.manifest import read_manifest


def matched(factor, tmp_path):
    options = {"scenario": "clear_suspense", "spec": "easy", "format": "html", "seed": 9, "jobs": 1}
    tasks = mutagen_sop.generate("halden_roe", 1, vary=factor, out=tmp_path, **options).tasks
    manifests = [read_manifest(task) for task in tasks]
    assert len({each.experiment.match for each in manifests}) == 1
    assert len({str([(case.ref, case.outcome, case.detail) for case in each.cases]) for each in manifests}) == 1
    assert len({len(json.loads((task / "tests/rubrics.json").read_text())) for task in tasks}) == 1
    return {manifest.experiment.level: task for manifest, task in zip(manifests, tasks, strict=True)}


def handbook(task):
    path = task / WORKSPACE / read_manifest(task).handbook
    return file_text(path.name, path.read_bytes())


def test_format(tmp_path):
    assert all(read_manifest(task).handbook.endswith(level) for level, task in matched("format", tmp_path).items())


def test_length(tmp_path):
    tasks = matched("length", tmp_path)
    assert len(handbook(tasks["short"])) < 0.85 * len(handbook(tasks["full"]))


def test_position(tmp_path):
    texts = [handbook(task) for task in matched("position", tmp_path).values()]
    early, middle, late = (text.rindex("What lands in suspense") / len(text) for text in texts)
    assert early < 0.25 < middle < 0.7 < late


def test_delivery(tmp_path):
    tasks = matched("delivery", tmp_path)
    manifest = read_manifest(tasks["file"])
    rule = next(
        each.text for name, each in manifest.policy.items() if name in manifest.deciding and each.kind == "wording"
    )
    found = {
        level: [
            name for name in ("instruction.md", "system_prompt.md") if rule.split("[")[0] in (task / name).read_text()
        ]
        for level, task in tasks.items()
    }
    assert found == {"file": [], "system": ["system_prompt.md"], "restated": ["instruction.md"]}


def test_distractors(tmp_path):
    counts = {
        level: len(list((task / WORKSPACE).rglob("*.*"))) for level, task in matched("distractors", tmp_path).items()
    }
    assert counts["absent"] < counts["present"]


def test_an_unknown_factor_gets_a_suggestion(tmp_path):
    with pytest.raises(mutagen_sop.MutagenError, match='Did you mean "length"'):
        mutagen_sop.generate("finance", 1, vary="lenght", out=tmp_path)
