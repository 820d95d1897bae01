"""The figure and the sentences of a study whose target is an array."""

import re

import numpy as np
import pytest
from support import of_arrays, only, report_source, run, waves

from baselines_report._report.figures import style
from baselines_report._report.figures.predictions import arrays
from baselines_report._report.view import StudyView
from baselines_report._targets import arrays as array_target

FEW = only("mean", "persistence", "trend")


def study(shape=(12,), **changes):
    """The candidate's error is the same in every element, and is the row's number."""
    data = waves(shape=shape)
    new = np.stack([y + row for row, y in enumerate(data.y)])
    spec = of_arrays(**{"baselines": FEW, "metric": "mae"} | changes)
    return data, run(spec, data, predictions={"New": new})


def drawn(results):
    with style.styled():
        return arrays.draw(StudyView(results._saved.record), results._saved.figures)


def test_curves_are_those_of_the_median_unit_and_the_worst():
    data, results = study()
    median, worst, median_errors, worst_errors = drawn(results).figure.axes
    assert (median.get_title(), worst.get_title()) == ("Median: t024", "Worst: t029")
    for values, errors, row in ((median, median_errors, 49), (worst, worst_errors, 59)):
        assert values.lines[0].get_ydata() == pytest.approx(data.y[row], rel=1e-4)
        assert values.lines[1].get_ydata() == pytest.approx(data.y[row] + row, rel=1e-4)
        assert errors.lines[1].get_ydata() == pytest.approx(row)


@pytest.mark.parametrize(
    ("shape", "section", "remark"),
    [
        ((4, 6), np.s_[:, :], None),
        ((1, 4, 6), np.s_[0], None),
        ((4, 6, 3), np.s_[:, :, 1], "[:, :, 1]"),
        ((3, 200), np.s_[:, ::2], "thinned"),
    ],
)
def test_maps_share_their_scales_and_say_what_they_leave_out(shape, section, remark):
    data, results = study(shape)
    figure = drawn(results)
    images = [axes.images[0] for axes in figure.figure.axes if axes.images][5:]
    assert np.asarray(images[0].get_array()) == pytest.approx(data.y[59][section], rel=1e-4)
    assert len({image.get_clim() for image in images[:3]}) == 1
    assert {image.get_clim() for image in images[3:]} == {(-59, 59)}
    assert remark in figure.caption if remark else not re.search("slice|thinned", figure.caption)


def test_persistence_is_described_as_what_it_was():
    carried = report_source(study()[1], "lab")
    nearest = report_source(study(baselines=FEW | {"persistence": {"of": "none"}})[1], "lab")
    assert "the input that has the target’s shape" in carried and "nearest rows" not in carried.lower()
    assert "the input that has the target’s shape" not in nearest and "nearest rows" in nearest.lower()


@pytest.mark.parametrize("audience", ["lab", "paper"])
def test_the_report_tells_of_sampled_elements_and_of_predictions_left_out(audience, monkeypatch):
    baselines = only("mean", "ridge")
    plain = report_source(study(baselines=baselines)[1], audience)
    monkeypatch.setattr(array_target, "_TUNING_VALUES", 400)
    monkeypatch.setattr(array_target, "_FEWEST_TUNING_ELEMENTS", 5)
    monkeypatch.setattr(array_target.ArrayTarget, "most_exported_bytes", 2 * 20 * 12 * 8)
    limited = report_source(study(baselines=baselines)[1], audience)
    for words in ("sample of 6 of the target’s elements", "leaves out the predictions of"):
        assert words in limited and words not in plain


@pytest.mark.slow
def test_a_korean_report_of_maps_renders(tmp_path):
    folder = study((4, 6), language="ko", baselines=of_arrays()["baselines"])[1].render(tmp_path, to="html")
    page = (folder / "report.html").read_text("utf-8")
    assert "가우스 과정" in page and "같은 색 막대" in page
