import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import forecast, table

from baselines_report import InputError
from baselines_report._full_spec import FullSpec, load_spec

VALID = """\
task: forecast
data:
  unit: cell
  time: t
  target: y
split: {horizon: 3}
metric: mae
"""


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("spec") / "study.yml"

    def load(text):
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_spec(path)[0]

    return load


def test_ids_stay_text_and_numbers_are_numbers(load):
    more = "baselines: {kernel: false, ridge: {search: {alpha: [1e-6, 2]}}}\ntitle: 2024\n"
    spec = load("\ufeff" + VALID.replace("horizon: 3", "horizon: 3, test_units: [007, no, NA, 1.50]") + more)
    assert (spec.split.test_units, spec.title) == (["007", "no", "NA", "1.50"], "2024")
    assert (spec.baselines.ridge.search, spec.baselines.kernel.enabled) == ({"alpha": [1e-6, 2]}, False)


def test_all_faults_come_at_once_with_their_lines(load):
    with pytest.raises(InputError) as caught:
        load(VALID.replace("target", "traget") + "seed: soon\nmetric: mse\n")
    assert {fault.where for fault in caught.value.faults} == {
        "study.yml, line 2, data.target",
        "study.yml, line 5, data.traget",
        "study.yml, line 8, seed",
        "study.yml, line 9, metric",
    }
    assert "Did you mean 'target'?" in str(caught.value)


BOMB = "a0: &a0 [x, x, x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VALID + "version: 2", "version"),
        (VALID + "title: [", "line 8: not valid YAML"),
        (VALID + "title: !!python/object/apply:os.getcwd []", "title"),
        (VALID + "candidates: [{name: mean}]", "already names a baseline"),
        (VALID + "title: " + "[" * 5000, "limit of 20 levels"),
        (VALID + "title: &a [*a]", "limit of 20 levels"),
        (VALID + BOMB, "limit of 200,000 values"),
        (VALID + "#" * 2_000_000, "limit of 1,000,000 bytes"),
        (VALID + "tuning: {budget: 999999}", "10000"),
        (VALID + "verdict: {resamples: 99999999}", "1000000"),
        (VALID + f"baselines: {{physics: {{formula: {'a+' * 2000}a}}}}", "2000"),
        ((VALID + "title: 용량").encode("cp949"), "Save it as UTF-8"),
        ("", "no 'key: value' lines"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_refusals_and_limits(load, text, message):
    with pytest.raises(InputError, match=message):
        load(text)


def assert_result_or_clear_error(load, text):
    try:
        assert isinstance(load(text), FullSpec)
    except InputError as error:
        assert error.faults and all(all(fault) for fault in error.faults)


@given(st.integers(0, len(VALID)), st.text("ab:-[]{},&*!#'\"\n\t |>%?0\x00가", max_size=8) | st.text(max_size=5))
def test_any_edit_gives_a_spec_or_a_clear_error(load, position, text):
    assert_result_or_clear_error(load, VALID[:position] + text + VALID[position:])


SCHEMA = FullSpec.model_json_schema()
KEYS = st.sampled_from(sorted({key for part in [SCHEMA, *SCHEMA["$defs"].values()] for key in part["properties"]}))
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 10**20) | st.floats() | st.sampled_from(["", "all", "mae", "x"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(st.sampled_from(list(FullSpec.model_fields)), VALUES)
def test_any_value_gives_a_spec_or_a_clear_error(load, key, value):
    spec = yaml.safe_load(VALID) | {key: value}
    assert_result_or_clear_error(load, yaml.safe_dump(spec))
    assert_result_or_clear_error(lambda content: load_spec(content)[0], spec)


def test_the_json_schema_accepts_specs_and_rejects_unknown_keys():
    for spec in (yaml.safe_load(VALID), forecast(baselines={"kernel": False}), table()):
        jsonschema.validate(spec, SCHEMA)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(forecast(data={"traget": "y"}), SCHEMA)


def test_the_json_schema_has_the_help_of_own_and_inherited_keys():
    assert SCHEMA["$defs"]["Tuning"]["properties"]["folds"]["description"] == "Validation folds of training units."
    assert all("description" in SCHEMA["$defs"]["Data"]["properties"][key] for key in ("target", "encoding"))
