import numpy as np
import pytest
from pytest import approx
from support import only, run, table, visits, write_study

from baselines_report import InputError
from baselines_report.course import forecast_baselines, paired_verdict


def test_forecast_baselines_by_hand():
    found = forecast_baselines([1, 3, 2, 6, 5], horizon=4, period=3)
    expected = {"mean": [3.4] * 4, "persistence": [5] * 4, "seasonal": [2, 6, 5, 2], "drift": [6, 7, 8, 9]}
    assert list(found) == list(expected)
    for name, values in expected.items():
        assert found[name].shape == (4,)
        assert found[name] == approx(values)


def test_one_observation_gives_persistence_everywhere():
    assert {tuple(values) for values in forecast_baselines([7], 2, 4).values()} == {(7, 7)}


def test_paired_verdict_is_the_percentile_bootstrap():
    model, base = np.random.default_rng(3).uniform(1, 2, (2, 15))
    means = (model - base)[np.random.default_rng(5).integers(0, 15, (2000, 15))].mean(axis=1)
    found = paired_verdict(model, base, seed=5)
    assert found["ci"] == approx(tuple(np.percentile(means, [2.5, 97.5])))
    assert (found["diff"], found["skill"]) == approx(((model - base).mean(), 1 - model.mean() / base.mean()))


@pytest.mark.parametrize(("model", "word"), [([1] * 4, "이긴다"), ([3] * 4, "진다"), ([1, 3, 1, 3], "판정 불가")])
def test_paired_verdict_has_no_minimum_size(model, word):
    assert paired_verdict(model, [2] * 4)["verdict"] == word


def test_bad_arguments_are_named():
    with pytest.raises(InputError, match="horizon"):
        forecast_baselines([1, 2], 0, 1)
    with pytest.raises(InputError, match="err_base"):
        paired_verdict([1, 2], [1])


def criterion(folder, cases):
    paths = [folder / name / "junit.xml" for name in ("forecast-baselines", "beats-baseline")]
    for path in paths:
        path.parent.mkdir()
        path.write_text(f'<testsuites><testsuite name="pytest">{cases}</testsuite></testsuites>')
    # Seen from the first exercise's folder, its file's path does not name it.
    course = {"exercise_results": ["junit.xml", "../beats-baseline/junit.xml"]}
    spec = write_study(paths[0].parent, table(course=course, baselines=only("mean")), visits())
    return run(spec).to_dict()["criteria"][2]


def test_a_plain_junit_file_counts_for_the_exercise_whose_folder_it_is_in(tmp_path):
    assert criterion(tmp_path, '<testcase classname="test_exercise" name="test_shape"/>')["met"] is True


def test_tests_that_could_not_be_collected_are_called_that(tmp_path):
    found = criterion(
        tmp_path, '<testcase classname="" name="test_it"><error message="collection failure"/></testcase>'
    )
    assert found["met"] is False and "could not be loaded" in found["message"]
