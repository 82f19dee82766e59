import json
from datetime import datetime, timedelta
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

from mutagen_sop import MutagenError, check, generate, import_handbook
from mutagen_sop.authoring.review_page import review_page
from mutagen_sop.authoring.scaffolding import new_base, new_python_scenario, new_stock_scenario
from mutagen_sop.policy.spec import load_spec
from mutagen_sop.tasks.building import build_task
from mutagen_sop.tasks.content import RUBRIC, WORKSPACE, file_text
from mutagen_sop.tasks.plan import Plan

HANDBOOK = """\
# Depot Manual

## 1 People

Ines Varga, Depot Manager, runs the yard. Omar Reid, Finance Director, and Tess Okoro, Fleet Supervisor, assist.

## 2 Repairs <b>*now*</b>

| Quote | Approver |
|---|---|
| $0.01 - $800.00 | Fleet Supervisor |
| $800.01 - $4,000.00 | Depot Manager |
| $4,000.01 - $9,000.00 | Depot Manager AND Finance Director |

Emergency repairs are exempt from approval.

## 3 Claims

Give 20 days' notice before taking leave. Fuel claims must be submitted within 14 days of the purchase.

## 4 Routing

| Request | Send to |
|---|---|
| Tires | Fleet Supervisor |
| Invoices | Finance Director |
| Yard damage | Depot Manager |
"""


@pytest.fixture
def depot(tmp_path):
    (tmp_path / "depot.md").write_text(HANDBOOK, encoding="utf-8")
    return import_handbook(tmp_path / "depot.md", out=tmp_path / "depot").folder


def build(base, scenario, spec="standard"):
    return build_task(Plan(base=base.as_posix(), scenario=scenario, format="html", seed=3, index=0), load_spec(spec))


def text_of(task, path):
    return " ".join(file_text(path, task.files[WORKSPACE + path]).split())


def rewrite(path, old, new):
    assert old in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_a_gate_pairs_an_approver_with_the_foot_of_its_tier(depot):
    made = new_stock_scenario(depot, "approval-gate")
    limit, approvers = made.binding.limit, made.binding.approvers
    assert made.stated[limit].printed(limit) == ["$800.00"]
    assert made.stated[approvers].printed(approvers) == ["Depot Manager"]
    assert "Emergency repairs are exempt from approval." in [each.text for each in made.others]


def test_a_window_is_a_deadline_and_not_a_notice_period(depot):
    (statement,) = new_stock_scenario(depot, "validity-window").stated.values()
    assert statement.text.startswith("Fuel claims")


@pytest.mark.parametrize("spec", ["standard", "still"])
@pytest.mark.parametrize("stock", ["approval-gate", "validity-window", "routing-triage"])
def test_a_stock_task_is_proved_and_its_procedure_keeps_the_value_back(depot, stock, spec):
    made = new_stock_scenario(depot, stock)
    task = build(depot, made.path.stem, spec)
    procedure = text_of(task, "Desk Procedure.docx")
    rules = procedure.partition("Where those passages give a post")[0]
    for name in made.binding.clauses:
        assert task.manifest.policy[name].text.removeprefix("the ") not in rules
    assert "Make no message, ticket" in procedure
    assert len(task.manifest.traps) >= 4
    assert all("(Desk Procedure " in each["rubric_text"] for each in json.loads(task.files[RUBRIC]))
    assert any(each.changed for each in task.manifest.policy.values()) == (spec != "still")


def test_plain_cases_of_a_window_come_out_as_the_register_implies(depot):
    task = build(depot, new_stock_scenario(depot, "validity-window").path.stem, "still")
    sheet = openpyxl.load_workbook(BytesIO(task.files[WORKSPACE + "Review Desk/Register.xlsx"])).active
    received = {row[0]: row[2] for row in sheet.values}
    plain = [case for case in task.manifest.cases if len(case.evidence) == 2 and case.detail != "UNSIGNED"]
    plain = [case for case in plain if case.outcome != "left alone"]
    assert plain
    for case in plain:
        words = text_of(task, f"Review Desk/Forms/{case.ref}.pdf").partition("Start date ")[2].split()[:3]
        in_time = received[case.ref] <= datetime.strptime(" ".join(words), "%B %d, %Y") + timedelta(days=14)
        assert case.outcome == ("accepted" if in_time else "held")


def test_passages_are_findings_until_reviewed_and_a_bound_one_exempts(depot):
    made = new_stock_scenario(depot, "approval-gate")
    assert [each.rule for each in check(depot)] == ["unreviewed-passage"] * len(made.others)
    rewrite(made.path, 'from approval."\n    review: open', 'from approval."\n    review: bind\n    when: Emergency')
    made.path.write_text(made.path.read_text().replace("review: open", "review: exclude"))
    assert check(depot) == []
    plan = Plan(base=depot.as_posix(), scenario="approval_gate", format="html", seed=1, index=0)
    task = build_task(plan.model_copy(update={"traps": ("exception", "closing_report")}), load_spec("still"))
    special = [case for case in task.manifest.cases if case.trap == "exception"]
    assert special and {case.outcome for case in special} == {"released"}


@pytest.mark.parametrize(
    ("binding", "message"),
    [
        ("from: approval-gate\nlimit: refund_limt", 'Did you mean "refund_limit"'),
        ("from: approval-gate\nlimit: refund_window", "refund_window is not a threshold"),
        ("from: approval-gate\nwindow: refund_window", "takes no window"),
        ("from: validity-window", "needs window"),
        ("from: routing-triage\nroutes: {Holds: hold_channel}", "two matters"),
        ("from: validity-window\nwindow: refund_window\npassages: [{says: A, review: bind}]", "together"),
    ],
)
def test_a_bad_binding_names_its_file_and_the_fix(garden, binding, message):
    (garden / "scenarios/bad.yaml").write_text(f"subject: Refunds\n{binding}\n")
    with pytest.raises(MutagenError, match=message) as raised:
        build(garden, "bad")
    assert "bad.yaml:" in raised.value.place


def test_the_python_scaffold_is_proved_as_it_stands(depot):
    assert new_python_scenario(depot, "large_repairs").suffix == ".py"
    assert check(depot) == []


def test_scaffolds_overwrite_nothing_and_stay_in_the_base(garden):
    for attempt in (
        lambda: new_base(garden),
        lambda: new_stock_scenario(garden, "approval-gate", "pay_refunds"),
        lambda: new_python_scenario(garden, "../escape"),
        lambda: new_stock_scenario(garden, "routing-triage"),
    ):
        with pytest.raises(MutagenError):
            attempt()
    assert [path.name for path in (garden / "scenarios").iterdir()] == ["pay_refunds.py"]


def test_the_review_page_shows_markup_as_text(garden, edit, tmp_path):
    edit("handbook/02-refunds.md", "Apply these tests", "<script>alert(1)</script> Apply these tests")
    page = review_page(Path(generate(garden, 1, seed=1, format="html", out=tmp_path / "out", jobs=1).tasks[0]))
    assert "&lt;script&gt;alert(1)" in page and "<script" not in page
