"""One study for three readers, in the user's own words and with their references."""

import math
import re
import shutil

import docx
import pandas as pd
import pymupdf
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import (
    ROOT,
    comparison,
    curves,
    forecast,
    model,
    noisy,
    only,
    refusal,
    report_source,
    run,
    table,
    visits,
    write_study,
)

import baselines_report as br
from baselines_report._report.language import citations, digits
from baselines_report._report.language.words import Words, catalogue
from baselines_report._report.text import verdict as verdict_text
from baselines_report._report.view import StudyView
from baselines_report._schema import Wording
from baselines_report._spec.bibliography import keys_of
from baselines_report.cli import main

BIB = """@article{kim2020, author = {Kim, Mina and Ode, Bo}, title = {Doses}, journal = {Trials}, year = {2020}}
@book{unused, author = {Never, N.}, title = {Unread}, year = {1999}}
"""
NOT_IN_A_PAPER = (
    r"(?i)pass criteri|chapter|guarded|\bspec\b|remed|exercise|results\.json|baselines\.\w|\b(?:data|tuning|split)\.\w"
    r"|[a-z]_[a-z]{2}|weak-baselines|통과 기준|명세|보수적"
)


def pages(folder):
    return [" ".join(page.get_text().replace("\xad\n", "").split()) for page in pymupdf.open(folder / "report.pdf")]


@pytest.fixture(scope="module")
def paper(tmp_path_factory):
    """Four test sets, three seeds, a failed check and warnings."""
    folder, data = tmp_path_factory.mktemp("paper"), visits(units=80)
    data["split"] = data.split.where(data.split == "train", "s" + (data.index // 3 % 4).astype(str))
    seeds = pd.concat([noisy(data, 1, seed).assign(seed=seed) for seed in range(3)])
    labels = {"y": "*response* $x$", "s3": "Busan", "new": "DoseNet", "mean": "Average", "dose": "daily dose"}
    spec = table(
        description="After @kim2020; write to a@b.org or @nobody.",
        split={"column": "split", "test": ["s0", "s1", "s2", "s3"]},
        baselines=only("mean", "trend", "physics", "ridge", physics={"formula": "a + b*dose"}),
        report={"audience": "paper", "labels": labels, "unit": ["mouse", "mice"], "bibliography": "my.bib"},
        candidates=[{"name": "new", "predictions": "new.csv", "seed_column": "seed", "cite": "kim2020"}],
    )
    spec["report"]["discussion"] = "notes.md"
    (folder / "my.bib").write_text(BIB)
    (folder / "notes.md").write_text("As expected [@kim2020, p. 3].")
    study = write_study(folder, spec, data, new=seeds)
    assert main(["run", str(study), "-o", str(folder / "out"), "--to", "pdf,docx,slides", "--jobs", "1"]) == 0
    return folder / "out"


@pytest.mark.slow
def test_a_paper_has_no_word_of_the_course_and_every_warning(paper):
    first, *rest = pages(paper)
    text = " ".join([first, *rest])
    assert not re.findall(NOT_IN_A_PAPER, text)
    assert "lacked the nearest neighbour and the group mean" in first
    assert all(name in first for name in ("s0 10", "s1 10", "s2 10", "Busan 10"))
    limitations = text.partition("Limitations")[2]
    assert "budget of DoseNet was not recorded" in limitations and limitations.count("With only 10 mice") == 4
    assert {path.name for path in paper.glob("tables/c*.csv")} == {"cohort.csv", "counts.csv"}


@pytest.mark.slow
def test_the_users_words_replace_ours_in_every_format(paper):
    word = "".join(docx.Document(paper / "report.docx").element.body.xpath("//w:t/text()"))
    for text in (" ".join(pages(paper)), word):
        assert "*response* $x$" in text and "a + b·[daily dose]" in text and "Average" in text
        assert not re.findall(r"\b(?:s3|new|units)\b|(?<!independent )\bunit\b", text)
    assert "DoseNet" in pymupdf.open(paper / "figures/ranked.pdf")[0].get_text()
    assert "DoseNet" in (paper / "main-text.tex").read_text("utf-8")
    assert re.search("<td[^>]*>DoseNet</td>", (paper / "slides.html").read_text("utf-8"))


@pytest.mark.slow
def test_references_are_those_of_what_was_used(paper):
    text = " ".join(pages(paper))
    assert "After Kim and Ode (2020); write to a@b.org or @nobody." in text
    assert "DoseNet (Kim and Ode, 2020)" in text and "(Kim and Ode, 2020, p. 3)" in text
    listed = text.rpartition("References")[2]
    assert "Doses" in listed and "Hoerl" in listed and "Johnson" in listed
    assert "Unread" not in listed and "Friedman" not in listed


@pytest.mark.slow
def test_seeds_show_as_mean_and_standard_deviation(paper):
    rows = pd.read_csv(paper.parent / "new.csv").merge(pd.read_csv(paper.parent / "data.csv")).query("split == 's3'")
    per_seed = (rows.prediction - rows.y).abs().groupby(rows.seed).mean()
    row = pd.read_csv(paper / "tables/baselines.csv").set_index("Model").loc["DoseNet"]
    assert [row["Busan"], row["Busan (sd)"]] == pytest.approx([per_seed.mean(), per_seed.std()], abs=0.0051)
    assert r"$\pm$" in (paper / "main-text.tex").read_text("utf-8")


@pytest.mark.slow
def test_render_switches_a_released_folder_and_changes_no_result(tmp_path):
    folder = shutil.copytree(ROOT / "tests/released/schema-1", tmp_path / "report")
    before = (folder / "results.json").read_bytes()
    assert main(["render", str(folder), "--to", "pdf", "--audience", "paper"]) == 0
    assert not re.findall(NOT_IN_A_PAPER, " ".join(pages(folder)).removeprefix("A spec of version 1"))
    assert (folder / "main-text.tex").exists() and not (folder / "tables/criteria.csv").exists()
    br.Results.load(folder).render(folder, "none", audience="lab")
    assert len(pd.read_csv(folder / "tables/criteria.csv")) == 2 and not (folder / "main-text.tex").exists()
    assert (folder / "results.json").read_bytes() == before
    with pytest.raises(br.InputError, match="Did you mean 'paper'"):
        br.Results.load(folder).render(folder, audience="papers")


@pytest.mark.slow
def test_the_demo_is_a_course_report_and_a_paper_of_six_pages_at_most(tmp_path):
    assert main(["demo", "-o", str(tmp_path), "--to", "none", "--jobs", "1"]) == 0
    assert len(pd.read_csv(tmp_path / "tables/criteria.csv")) == 3
    assert main(["render", str(tmp_path), "--to", "pdf", "--audience", "paper"]) == 0
    assert len(pages(tmp_path)) <= 6


@pytest.mark.parametrize(("extra", "exercise"), [({}, False), ({"course": {}}, True)])
@pytest.mark.slow
def test_only_a_course_has_the_exercise_criterion(extra, exercise):
    assert ("forecast-baselines" in report_source(run(forecast(baselines=only("mean"), **extra), curves()))) is exercise


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_sentence_that_a_warning_can_print_is_unfit_for_a_paper(language):
    messages, say = catalogue(language), Words(language, wording=Wording(audience="paper"))
    raised = [key.partition(".")[2].partition("@")[0] for key in messages if key.startswith("remedy.")]
    keys = [say._find(f"limitation.{key}") or say._find(f"finding.{key}") for key in raised]
    assert not [key for key in keys if re.search(NOT_IN_A_PAPER, re.sub("{.*?}", "", messages[key]))]


def test_every_source_is_in_the_bibliography():
    named = yaml.safe_load((ROOT / "templates/references.yml").read_text("utf-8"))
    keys = {key for name in named for key in citations.sources_of(name)}
    assert keys == keys_of((ROOT / "templates/theme/methods.bib").read_text("utf-8"))


@pytest.mark.parametrize(
    ("language", "unit", "key", "expected"),
    [
        ("en", ["assay"], "limitation.duplicates", "In 2 cases, a test assay was an exact copy of a training assay,"),
        ("en", ["{a}|b"], "verdict.basis_units", "7 test {a}|bs"),
        ("en", ["city"], "column.won", "Cities won"),
        ("ko", ["환자"], "finding.wide_intervals", "t의 환자는 2명뿐이다."),
        ("ko", ["셀"], "finding.wide_intervals", "t의 셀은 2개뿐이다."),
        ("ko", ["환자"], "limitation.no_verdict_possible", "t의 환자는 2명으로,"),
        ("ko", ["소", "마리"], "verdict.basis_units", "시험 소 7마리"),
    ],
)
def test_a_unit_takes_its_grammar(language, unit, key, expected):
    assert Words(language, wording=Wording(unit=unit))(key, count=2, units=7, test_set="t", where="t").startswith(
        expected
    )


def test_a_label_never_replaces_a_number():
    say = Words("en", wording=Wording(labels={"2": "Site B"}))
    assert say("shift.other", test_set="2", baseline="x", score="2") == "On “Site B”, the strongest baseline was x (2)."


@pytest.mark.parametrize(
    ("changes", "bibliography", "message"),
    [
        ({"report": {"labels": {"dosee": "x"}}}, BIB, "Did you mean 'dose'"),
        ({"baselines": {"ridge": {"cite": "kim2021"}}}, BIB, "Did you mean 'kim2020'"),
        ({"description": "See [@lee]."}, BIB, "description: the bibliography has no entry 'lee'"),
        ({}, BIB.replace("2020}}", "2020}"), "'kim2020' has an unclosed brace"),
        ({"baselines": {"ridge": {"cite": "kim2020"}}}, None, "Add report.bibliography"),
        ({"baselines": {"physics": {"formula": "a", "not_applicable": "None."}}}, None, "given too"),
    ],
)
def test_own_words_that_point_at_nothing_are_refused(changes, bibliography, message, tmp_path):
    spec = table(**changes)
    if bibliography:
        (tmp_path / "my.bib").write_text(bibliography)
        spec["report"] = spec.get("report", {}) | {"bibliography": str(tmp_path / "my.bib")}
    assert message in refusal(spec, visits())


@pytest.mark.slow
def test_a_reason_for_no_physics_is_printed_as_the_authors_and_raises_no_warning():
    baselines = only(
        "mean", "persistence", "trend", "physics", "lookup", "ridge", physics={"not_applicable": "No law."}
    )
    results = run(table(baselines=baselines), visits())
    assert model(results, "physics")["status"] == "not_applicable"
    assert results.to_dict()["checks"][0]["outcome"] == "pass"
    assert "in the authors’ words: “No law.”" in report_source(results)


@given(st.floats(0, 1e4), st.floats(0, 1e4), st.integers(0, 4))
def test_a_difference_agrees_with_the_two_scores_as_printed(first, second, decimals):
    def read(text):
        return float(text.replace("−", "-").replace(",", ""))

    expected = read(digits.number(first, decimals)) - read(digits.number(second, decimals))
    assert read(digits.gap(first, second, decimals)) == pytest.approx(expected, abs=1e-9 if expected else 10**-decimals)


@pytest.mark.slow
def test_the_interval_that_decided_is_the_one_in_the_verdict():
    data, spec = visits(), table(baselines=only("mean", "persistence", "trend", "lookup"))
    studies = (run(spec, data, predictions={"new": noisy(data, spread / 10)}, cache=True) for spread in range(17, 30))
    results = next(each for each in studies if comparison(each)["reason"] == "correction")
    view = StudyView(results._saved.record)
    text = " ".join(verdict_text.evidence(view, view.headline, view.primary))
    # The baselines in contention share the 5%.
    level = {2: "97.5%", 3: "98.33%", 4: "98.75%"}[comparison(results)["contenders"]]
    assert re.search(rf"{level} CI −\S+ to \+", text) and "95% CI" not in text


@pytest.mark.slow
def test_a_combination_of_one_is_no_second_model():
    results = run(forecast(baselines=only("mean", "mean_strong", "trend_strong", "combination")), curves())
    assert model(results, "combination")["fits"][0]["settings"]["members"] == ["trend_strong"]
    assert "Combination" not in report_source(results) + repr(results)
    assert "1 simple and 2 strong baselines ran" in report_source(results, "course")


@pytest.mark.parametrize("offset", [10, -10])
@pytest.mark.slow
def test_the_printed_search_space_is_the_one_that_was_searched(offset, tmp_path):
    data = visits().assign(y=lambda frame: frame.y + offset)
    results = run(table(baselines=only("kernel"), report={"audience": "paper"}), data)
    kernel = model(results, "kernel")
    assert ("target" in kernel["space"]) == (offset > 0)
    sizes = [len(values) for name, values in kernel["space"].items() if name != "alpha"]
    assert math.prod(sizes) == kernel["fits"][0]["space_size"]
    text = (results.save(tmp_path) / "tables/models.csv").read_text("utf-8")
    assert ("target form" in text) == (offset > 0) and "centres" not in text
