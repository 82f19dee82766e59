import json
from collections import Counter
from pathlib import Path
from statistics import median

import mutagen_sop
from mutagen_sop.tasks.manifest import read_manifest

LOCK = Path(__file__).parents[2] / "generated" / "handbook-65" / "suite.lock.json"


def test_the_suite_comes_out_as_its_committed_lock(tmp_path):
    """After a deliberate change: mutagen generate --suite handbook-65 --force"""
    suite = mutagen_sop.generate(suite="handbook-65", out=tmp_path)
    assert json.loads((tmp_path / "suite.lock.json").read_text()) == json.loads(LOCK.read_text())

    manifests = [read_manifest(task) for task in suite.tasks]
    domains = {"finance": 12, "hr": 13, "insurance": 13, "logistics": 12, "medical": 15}
    assert Counter(each.domain for each in manifests) == domains
    assert Counter(each.handbook.rpartition(".")[2] for each in manifests) == {"pdf": 25, "docx": 20, "html": 20}
    assert len({each.scenario for each in manifests}) == 40
    assert len({each.policy_digest for each in manifests}) == len({each.request for each in manifests}) == 65
    assert sum(bool(each.stale_copies) for each in manifests) >= 10
    assert 40 <= median(len(each.request.split()) for each in manifests) <= 70
