import pytest
from false_verdicts import rates

TRIALS = 1000


@pytest.mark.parametrize(
    "case", [*(f"normal, {n} units" for n in (5, 8, 20, 50)), "8 tied baselines", "5 folds", "one series, 100 origins"]
)
def test_false_verdicts_stay_within_five_percent(case):
    found = rates(case, TRIALS)
    assert found["guarded", "wins"] + found["guarded", "loses"] <= 0.05 + 2 * (0.05 * 0.95 / TRIALS) ** 0.5


def test_power():
    assert rates("power: a true gain, 20 units", TRIALS)["guarded", "wins"] >= 0.72


@pytest.mark.parametrize(
    ("case", "limit"), [("skewed, centred lognormal, 20 units", 0.055), ("skewed, squared normal errors", 0.04)]
)
def test_skew_gives_few_false_wins(case, limit):
    assert rates(case, TRIALS)["guarded", "wins"] <= limit + (limit / TRIALS) ** 0.5
