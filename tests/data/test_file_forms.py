"""Files as people save them give the results of clean ones, or a message that names the key to add."""

import gzip
import unicodedata
from functools import cache

import pandas as pd
import pytest
import yaml
from pytest import approx
from support import ROOT, forecast, merged, only, predicted, refusal, run, scores

from baselines_report._commands.example import chapter_example

SPEC = yaml.safe_load((ROOT / "templates/starter/demo.yml").read_text("utf-8"))
KOREAN = {"cell": "셀", "cycle": "사이클", "capacity": "용량", "split": "분할"}


@cache
def chapter():
    _, cells, ridge = chapter_example()
    return cells.round(6), ridge.round(6)


@cache
def clean_table():
    return run(SPEC, chapter()[0], predictions={"Ridge": chapter()[1]}).table()


def text(edit=str, encoding="utf-8", **options):
    def save(frame, path):
        content = edit(frame.to_csv(**{"index": False} | options)).encode(encoding)
        path.write_bytes(gzip.compress(content) if path.suffix == ".gz" else content)

    return save


def padded(content):
    lines = [f",{line},," for line in content.splitlines()]
    return "\n".join([*lines[:50], "", ",,,,,,", *lines[50:], ",,,,", ""])


def untidy(content):
    header, _, body = content.partition("\n")
    return header.upper().replace(",", " , ") + "\n" + body.replace(",train", ", Train ").replace(",hot", ",HOT")


def workbook(frame, path):
    with pd.ExcelWriter(path) as writer:
        pd.DataFrame({"About": ["Fade experiment"]}).to_excel(writer, sheet_name="Notes", index=False)
        frame.to_excel(writer, sheet_name="Cells", index=False, startrow=2, startcol=1)


FORMS = {
    "semicolons.csv": text(sep=";", decimal=","),
    "quoted commas.csv": text(decimal=","),
    "tabs.tsv": text(sep="\t"),
    "zipped.csv.gz": text(),
    "windows.csv": text(encoding="utf-8-sig", lineterminator="\r\n"),
    "titled.csv": text(lambda content: f"Fade experiment, 2024\nExported by the cycler\n\n{content}"),
    "padded.csv": text(padded),
    "untidy.csv": text(untidy),
    "indexed.csv": text(index=True),
    "sheets.xlsx": workbook,
    "columns.parquet": lambda frame, path: frame.to_parquet(path),
}


def run_files(folder, name, save, spec=SPEC, reading=None, frames=None):
    cells, ridge = frames or chapter()
    save(cells, folder / name)
    save(ridge, folder / f"ridge {name}")
    candidate = {"name": "Ridge", "predictions": folder / f"ridge {name}"} | (reading or {})
    return run(merged(spec, {"data": {"path": folder / name} | (reading or {}), "candidates": [candidate]})).table()


@pytest.mark.parametrize("name", FORMS)
def test_the_chapters_table_is_the_same(tmp_path, name):
    pd.testing.assert_frame_equal(run_files(tmp_path, name, FORMS[name]), clean_table())


@pytest.mark.parametrize("form", ["NFC", "NFD", "cp949"])
def test_korean_headers_and_file_names(tmp_path, form):
    spelled = yaml.safe_dump(SPEC)
    for english, korean in KOREAN.items():
        spelled = spelled.replace(f": {english}\n", f": {korean}\n")
    spec = yaml.safe_load(spelled.replace("(cycle)", "(사이클)").replace("*cycle", "*사이클"))
    save = text(encoding="cp949") if form == "cp949" else text(lambda content: unicodedata.normalize(form, content))
    reading, frames = {"encoding": form} if form == "cp949" else {}, [f.rename(columns=KOREAN) for f in chapter()]
    pd.testing.assert_frame_equal(run_files(tmp_path, "용량 측정.csv", save, spec, reading, frames), clean_table())


def test_wide_layout(tmp_path):
    cells, ridge = chapter()
    sides = cells.groupby("split").cell.unique()
    frames = [
        frame[~frame.cell.isin(sides["hot"])].pivot(index="cycle", columns="cell", values=value).reset_index()
        for frame, value in ((cells, "capacity"), (ridge, "prediction"))
    ]
    spec = SPEC | {"split": {"test_units": list(sides["test"]), "cutoff": 200}}
    found = run_files(tmp_path, "wide.csv", text(), spec, {"layout": "wide"}, frames)
    pd.testing.assert_frame_equal(found, clean_table().query("test_set == 'test'"))


def small(folder, content, saved_as="utf-8", **data):
    (folder / "data.csv").write_text(content, saved_as)
    return forecast(data={"path": folder / "data.csv", **data}, split={"horizon": 1}, baselines=only("drift"))


@pytest.mark.parametrize(
    "spelling",
    [
        "%Y-%m-%d",
        "%Y/%m/%d",
        "%d.%m.%Y",
        "%m/%d/%Y",
        "%d-%b-%Y",
        '"%B %d, %Y"',
        "%Y년 %m월 %d일",
        "%Y. %m. %d.",
        "%Y-%m-%dT%H:%M:%SZ",
        "%m/%d/%Y %I:%M %p",
        "%Y-%m-%d %H:%M:%S+09:00",
    ],
)
def test_spellings_of_dates(tmp_path, spelling):
    days = pd.to_datetime(["2024-01-30", "2024-02-01", "2024-02-05"]).strftime(spelling)
    results = run(small(tmp_path, f"cell,t,y\na,{days[0]},1\na,{days[1]},3\na,{days[2]},0\n"))
    assert scores(results) == approx({"drift": 7})
    expected = pd.Timestamp(days[2] if spelling[-1] in "Z0" else "2024-02-05")
    assert predicted(results, "drift").t[0] == expected


@pytest.mark.parametrize("missing", ["", "NA", "n/a", "NaN", "null", "#N/A", "-", "?", "-200", "-200.0"])
def test_spellings_of_missing_values(tmp_path, missing):
    results = run(small(tmp_path, f"cell,t,y\na,1,1\na,2,2\na,3,{missing}\na,4,0\n", missing=[-200]))
    assert scores(results) == approx({"drift": 4})


@pytest.mark.parametrize(
    ("rows", "encoding", "message", "settling", "score"),
    [
        (
            "a,01/02/2024,1\na,01/03/2024,2\na,01/05/2024,0",
            "utf-8",
            "row 2.*data.date_format",
            {"date_format": "%m/%d/%Y"},
            4,
        ),
        ('a,1,"1,234"\na,2,"1,236"\na,3,0', "utf-8", "row 2.*data.decimal", {"decimal": "."}, 1238),
        ("가,1,1\n가,2,2\n가,3,0", "cp949", "data.encoding: cp949", {"encoding": "cp949"}, 3),
        ("a,1,1\na,2,2\na,3,<LOD\na,4,0", "utf-8", "row 4, column 'y': '<LOD'.*data.missing", {"missing": "<LOD"}, 4),
    ],
)
def test_what_is_ambiguous_names_the_key_that_settles_it(tmp_path, rows, encoding, message, settling, score):
    with pytest.raises(ValueError, match=f"(?s){message}"):
        run(small(tmp_path, f"cell,t,y\n{rows}\n", encoding))
    assert scores(run(small(tmp_path, f"cell,t,y\n{rows}\n", encoding, **settling))) == approx({"drift": score})


WRITERS = {"csv": text(), "xlsx": workbook, "parquet": FORMS["columns.parquet"]}


@pytest.mark.parametrize("ours", WRITERS)
@pytest.mark.parametrize("theirs", WRITERS)
def test_ids_survive_and_join_across_formats(tmp_path, ours, theirs):
    ids = ["007", "7", "NA", "1e3", "no"]
    data = pd.DataFrame({"cell": ids * 3, "t": [1] * 5 + [2] * 5 + [3] * 5, "y": range(15)})
    WRITERS[ours](data, tmp_path / f"data.{ours}")
    WRITERS[theirs](data.rename(columns={"y": "prediction"})[::-1], tmp_path / f"new.{theirs}")
    spec = forecast(data={"path": tmp_path / f"data.{ours}"}, split={"horizon": 1}, baselines=only("drift"))
    results = run(spec | {"candidates": [{"name": "new", "predictions": tmp_path / f"new.{theirs}"}]})
    assert scores(results)["new"] == 0
    assert sorted(predicted(results, "new").cell) == sorted(ids)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no rows"),
        ("cell,t,y\n", "no rows"),
        ("cell,t,y\na,1,1\na,2,2,5\n", "row 3"),
        ("cell,t,y,y\na,1,1,2\n", "several"),
    ],
)
def test_broken_files_are_refused(tmp_path, content, message):
    assert message in refusal(small(tmp_path, content))


def test_a_table_above_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("baselines_report._base.limits.TABLE_CELLS", 5)
    assert "limit of 5 cells" in refusal(small(tmp_path, "cell,t,y\na,1,1\na,2,2\n"))
