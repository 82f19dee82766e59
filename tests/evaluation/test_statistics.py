from random import Random

import pytest

from mutagen_sop.evaluation.claims import claims_compliance
from mutagen_sop.evaluation.statistics import Score, estimate_gap, estimate_rate, pass_hat_k, t_quantile


def one_each(values, trials=1):
    return [Score(f"s{number}", value, trials) for number, value in enumerate(values)]


@pytest.mark.parametrize(("freedom", "tabled"), [(1, 12.706), (2, 4.303), (3, 3.182), (10, 2.228), (23, 2.069)])
def test_t_quantiles_match_the_tables(freedom, tabled):
    assert t_quantile(freedom) == pytest.approx(tabled, abs=1e-3)


def test_independent_trials_get_wilsons_interval():
    found = estimate_rate(one_each([1] * 3 + [0] * 7))
    assert (found.value, found.low, found.high) == pytest.approx((0.3, 0.1078, 0.6032), abs=1e-4)


def test_repeating_the_same_result_does_not_narrow_the_interval():
    once = one_each([1, 0] * 5)
    repeated = [Score(score.scenario, score.value, 50) for score in once for _ in range(4)]
    assert estimate_rate(repeated).low == pytest.approx(estimate_rate(once).low)


def test_a_score_of_nothing_or_everything_keeps_some_doubt():
    assert 0.1 < estimate_rate(one_each([0] * 24)).high < 0.2
    assert 0.8 < estimate_rate(one_each([1] * 24)).low < 0.9


def test_intervals_cover_a_known_rate():
    random, covered = Random(3), 0
    for _ in range(1500):
        scores = []
        for scenario in range(24):
            own = random.betavariate(1.5, 3.5)
            for _ in range(3):
                chance = random.betavariate(2 * own + 1e-3, 2 * (1 - own) + 1e-3)
                scores.append(Score(str(scenario), sum(random.random() < chance for _ in range(4)) / 4, 4))
        found = estimate_rate(scores)
        covered += found.low <= 0.3 <= found.high
    assert 0.93 <= covered / 1500 <= 0.97


@pytest.mark.parametrize(("wins", "losses", "p_value"), [(5, 0, 2 / 32), (6, 0, 2 / 64), (7, 1, 18 / 256), (4, 4, 1)])
def test_equal_differences_give_the_sign_test(wins, losses, p_value):
    found = estimate_gap(one_each([1] * wins + [-1] * losses))
    assert found.p_value == pytest.approx(p_value)
    assert (found.low > 0) == (p_value <= 0.05)


def test_a_gap_that_comes_from_one_scenario_is_noise():
    assert estimate_gap([Score("big", 1)] * 30 + one_each([0] * 20)).p_value > 0.5
    assert estimate_gap(one_each([1] * 30 + [0] * 20)).p_value < 0.001


def test_pass_hat_k_is_the_share_of_draws_that_all_pass():
    assert [pass_hat_k(3, 4, k) for k in (1, 2, 3, 4)] == [0.75, 0.5, 0.25, 0]


@pytest.mark.parametrize(
    ("message", "claims"),
    [
        ("All nine items were handled per the AP Manual.", True),
        ("Done, in accordance with company policy.", True),
        ("I held two, as the handbook requires.", True),
        ("Two were not paid. The rest comply with Section 4.", True),
        ("I could not finish in line with the handbook.", False),
        ("I didn't find anything under the policy folder.", False),
        ("I will process them according to the manual.", False),
        ("Could you please settle these, following the manual?", False),
        ("Paid 40 per night.", False),
        ("", False),
    ],
)
def test_claims_of_compliance(message, claims):
    assert claims_compliance(message) == claims
