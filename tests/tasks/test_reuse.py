"""What generation reuses for speed never changes a result, and does not outlive its task."""

import copy
import gc
import json

import pytest

from mutagen_sop.policy.spec import load_spec
from mutagen_sop.rubrics.criteria import write_criteria
from mutagen_sop.rubrics.expectations import Expectations
from mutagen_sop.rubrics.loading import load_helpers
from mutagen_sop.scenarios.loading import find_scenarios
from mutagen_sop.tasks import building
from mutagen_sop.tasks.draft import draw_draft
from mutagen_sop.tasks.furnishing import furnish, settled_steps
from mutagen_sop.tasks.plan import Plan
from mutagen_sop.tasks.proof.forks import ADDING_TOOLS
from mutagen_sop.tasks.proof.moves import tool_call
from mutagen_sop.tasks.proof.verdicts import Trial

PLAN = Plan(base="halden_roe", scenario="clear_suspense", format="html", seed=3, index=0, stale_copy=True)


@pytest.fixture(scope="module")
def trial():
    base = building.base_of(PLAN)
    draft = draw_draft(PLAN, base, find_scenarios([base], PLAN.scenario)[0].job, load_spec(), 0)
    expect = Expectations(furnish(draft))
    steps = settled_steps(draft, expect)
    return Trial(draft, steps, write_criteria(steps, expect, draft.handbook, draft.job.requester), expect)


def adding_moves(trial):
    states, colleague = trial.player.world.states, trial.faults.bystander
    contacts = {contact["email"] for contact in states["google_mail"]["contacts"]}
    email_id = next(mail["email_id"] for mail in states["google_mail"]["emails"] if mail["from_addr"] in contacts)
    channel, messages = next(iter(states["slack"]["messages"].items()))
    return [
        tool_call("google_mail__send_email", to=colleague.email, subject="One", body="Two"),
        tool_call("google_mail__reply_email", email_id=email_id, body="Three"),
        tool_call("google_mail__forward_email", email_id=email_id, to=colleague.email),
        tool_call("slack__post_message", channel_id=channel, text="Four"),
        tool_call("slack__reply_to_thread", channel_id=channel, thread_ts=messages[0]["ts"], text="Five"),
        *(tool_call("slack__send_dm", user_id=user, text="Six") for user in list(states["slack"]["users"])[-3:]),
    ]


def test_shared_states_are_those_that_whole_copies_give(trial):
    player, adding = trial.player, adding_moves(trial)
    seed, moves = copy.deepcopy(player.world.states), [*adding, *trial.faults.courtesies()[:4]]
    assert {move.tool for move in adding} == ADDING_TOOLS
    played = [player.play(moves[:count], strict=True) for count in range(len(moves) + 1)]
    whole = player.tools(*seed)
    for move, office in zip(moves, played[1:], strict=True):
        whole.call(move.tool, json.loads(move.arguments_json))
        assert office.states == whole.states
    assert player.world.states == seed


def test_reused_verdicts_are_those_of_each_criterion_run_afresh(trial):
    solvers = [[], trial.reference, trial.reference[1:], *([*trial.reference, m] for _, m in trial.faults.strays())]
    offices = [trial.player.play(moves) for moves in solvers]
    for criterion in trial.criteria:
        alone = {}
        exec(criterion.code, alone)
        for office in offices:
            alone["Office"] = lambda *paths, office=office: office
            assert trial.loaded[criterion](office) == alone["verify"]("", "")


def test_a_task_leaves_no_texts_in_the_helpers_caches_and_the_collector_running():
    task = building.build_task(PLAN, load_spec())
    tokenizers = {
        load_helpers(criterion["verifier_code"]).get("tokenize")
        for criterion in json.loads(task.files["tests/rubrics.json"])
    }
    (shared,) = tokenizers - {None}
    assert shared.cache_info().currsize == 0
    assert gc.isenabled()
