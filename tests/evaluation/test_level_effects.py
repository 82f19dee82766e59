import mutagen_sop
from mutagen_sop.evaluation.folder import EvaluationFolder, Settings
from mutagen_sop.evaluation.records import TaskFacts, TrialRecord
from mutagen_sop.tasks.manifest import Experiment


def test_matched_tasks_give_a_paired_effect(tmp_path):
    tasks = [
        TaskFacts(
            name=f"t{n}_{level}", scenario=f"s{n}", experiment=Experiment(factor="length", level=level, match=f"m{n}")
        )
        for n in range(10)
        for level in ("full", "short")
    ]
    folder = EvaluationFolder(tmp_path / "run")
    with folder.claimed(Settings(agent="model", max_steps=1, model_options="", trials=1, tasks=tasks)):
        for task in tasks:
            passed = task.experiment.level == "short" or task.scenario in ("s0", "s1")
            folder.write_record(TrialRecord(task=task, number=1, passed=passed))
    (effect,) = mutagen_sop.report(tmp_path / "run", html=tmp_path / "page.html").comparisons
    assert (effect.first, effect.second, effect.run) == ("length=full", "length=short", "run")
    assert effect.interval[0] <= effect.gap == -0.8 <= effect.interval[1] < 0
    assert "length=short is better by 80.0 points" in (tmp_path / "page.html").read_text()
