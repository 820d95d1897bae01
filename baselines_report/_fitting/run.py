"""All the baselines of a study: fitted round by round or taken from the cache, combined, and recorded."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from baselines_report._base import Array, Record
from baselines_report._baselines.formula.base import FormulaBaseline
from baselines_report._baselines.settings import Space
from baselines_report._data.inputs import Inputs
from baselines_report._data.splitting import Plan, Truth
from baselines_report._fitting.attempts import Attempt
from baselines_report._fitting.cache import Cache, CacheKeys
from baselines_report._fitting.configure import ConfiguredBaseline, is_on
from baselines_report._fitting.ensemble import combine
from baselines_report._fitting.executor import RoundJobs, Workers
from baselines_report._fitting.featurise import Featuriser
from baselines_report._fitting.progress import Progress
from baselines_report._fitting.tasks import Steps, Task, Workspace
from baselines_report._fitting.tune import Fit, Tuner, joined, plain_values
from baselines_report._metrics.scorer import Scorer
from baselines_report._schema import ModelRecord, Trial
from baselines_report._spec.schema import Spec


@dataclass
class Model:
    """A baseline or a candidate: its record, and its predictions of all scored rows per training run."""

    record: ModelRecord
    runs: list[Array] = field(default_factory=list)
    trials: list[Trial] = field(default_factory=list)
    outputs: dict[str, Array] = field(default_factory=dict)
    """Its predictions by what a metric reads, where they can differ. Without any, ``runs`` serve every metric."""

    @property
    def id(self) -> str:
        return self.record.id


@dataclass(kw_only=True)
class _RoundResult:
    """What is kept of a round. Nothing in it grows with the training data."""

    fits: dict[str, Fit]
    spaces: dict[str, Space]
    eligible: list[str]
    """The strong baselines that its combination could draw on."""
    combination: Fit | None


def fit_baselines(
    spec: Spec,
    inputs: Inputs,
    baselines: list[ConfiguredBaseline],
    make_scorer: Callable[[Truth], Scorer],
    *,
    workers: Workers,
    cache: Cache | None,
    progress: Progress,
) -> list[Model]:
    """A model for each configured baseline, and then their combination."""
    fitting = _Fitting(spec, inputs.plan, baselines, make_scorer, workers=workers, cache=cache, progress=progress)
    rounds = fitting.run(range(len(inputs.plan.rounds)), list(fitting.running.values()))
    models = [_model(configured, rounds) for configured in baselines]
    strong = [model for model in models if model.runs and model.record.role == "strong"]
    combination = _combination(spec, fitting, rounds, strong)
    if cache:
        cache.trim()
    return [*models, combination]


class _Fitting:
    """Runs rounds a few at a time, and keeps only their results."""

    def __init__(
        self,
        spec: Spec,
        plan: Plan,
        baselines: list[ConfiguredBaseline],
        make_scorer: Callable[[Truth], Scorer],
        *,
        workers: Workers,
        cache: Cache | None,
        progress: Progress,
    ) -> None:
        self.spec = spec
        self.plan = plan
        self.running = {each.id: each for each in baselines if not each.absent}
        self.problem = baselines[0].baseline.problem
        self.make_scorer = make_scorer
        self.workers = workers
        self.cache = cache
        self.progress = progress
        featuriser = Featuriser(workers, cache, progress)
        for feature in self.problem.features:
            feature.prepare(featuriser)
        for configured in self.running.values():
            configured.baseline.featurise(featuriser)
        self.prepared: dict[str, Record] = {
            name: each.baseline.prepare().model_dump(exclude_none=True) for name, each in self.running.items()
        }
        self.keys = CacheKeys(spec, plan, self.problem, self.prepared)
        self.workspace = Workspace(plan.cutter, {name: each.baseline for name, each in self.running.items()})
        # The baselines that have so far raised an error, and those that have given an answer of their own.
        self._raised: set[str] = set()
        self._answered: set[str] = set()

    def run(self, numbers: Sequence[int], baselines: list[ConfiguredBaseline]) -> list[_RoundResult]:
        """The results of these rounds, in the order given."""
        results: dict[int, _RoundResult] = {}
        self.progress.rounds_ahead = len(numbers)
        rounds = (self._begin(number, baselines, results) for number in numbers)
        self.workers.run(self.workspace, rounds, self._on_attempt)
        return [results[number] for number in numbers]

    def _begin(self, number: int, baselines: list[ConfiguredBaseline], results: dict[int, _RoundResult]) -> RoundJobs:
        """A job for each baseline that the cache lacks."""
        tuner = Tuner(
            round=self.plan.rounds[number],
            number=number,
            label=self.plan.labels[number],
            workspace=self.workspace,
            make_scorer=self.make_scorer,
            problem=self.problem,
            budget=self.spec.budget,
            fewest_trials=self.spec.fewest_trials,
        )
        spaces = {configured.id: tuner.space(configured) for configured in baselines}
        keys = self.keys.of_round(tuner, baselines) if self.cache else {}
        fits: dict[str, Fit] = {}
        jobs, attempts = [], {}
        # Slow baselines come last in the table; starting them first keeps every worker busy to the end.
        for configured in reversed(baselines):
            name = configured.id
            if self.cache and name in keys and (fit := self.cache.get(keys[name])):
                fits[name] = fit
            else:
                attempts[name] = tuner.most_attempts(configured, spaces[name])
                jobs.append(self._job(tuner, configured, spaces[name], keys.get(name), fits))
        self.progress.begin_round(number, attempts)

        def on_done() -> None:
            results[number] = self._result(tuner, {each.id: fits[each.id] for each in baselines}, spaces)

        cost = sum(count * self.running[name].baseline.cost for name, count in attempts.items())
        return RoundJobs(number=number, jobs=jobs, cost=cost, on_done=on_done)

    def _job(
        self, tuner: Tuner, configured: ConfiguredBaseline, space: Space, key: str | None, fits: dict[str, Fit]
    ) -> Steps[None]:
        """Fits a baseline, and puts the fit in ``fits`` and in the cache."""
        fit = yield from tuner.fit(configured, space)
        fit.record = fit.record.model_copy(update=self.prepared[configured.id])
        fits[configured.id] = fit
        self.progress.finish((configured.id, tuner.number))
        # An error may be a passing one, such as a lack of memory.
        if self.cache and key and fit.predictions is not None and not any(trial.error for trial in fit.trials):
            self.cache.put(key, fit)

    def _on_attempt(self, task: Task, attempt: Attempt) -> None:
        self.progress.advance((task.baseline, task.fold.round), attempt.seconds)

    def _result(self, tuner: Tuner, fits: dict[str, Fit], spaces: dict[str, Space]) -> _RoundResult:
        def final(fit: Fit, has_own_quantiles: bool = False) -> Fit:
            fit = tuner.with_threshold(fit)
            predictions = tuner.with_quantiles(fit, has_own=has_own_quantiles)
            return replace(fit, predictions=predictions, validation_predictions=None)

        strong = {name: fit for name, fit in fits.items() if self._is_eligible(name, fit)}
        combination = combine(tuner, strong) if is_on(self.spec.baselines, "combination") else None
        return _RoundResult(
            fits={name: final(fit, self.running[name].baseline.automatic) for name, fit in fits.items()},
            spaces=spaces,
            eligible=list(strong),
            combination=combination and final(combination),
        )

    def _is_eligible(self, name: str, fit: Fit) -> bool:
        """Whether a baseline is a strong one that will be scored, as far as this fit and the earlier ones tell."""
        if self.running[name].baseline.role != "strong":
            return False
        if fit.record.error:
            self._raised.add(name)
        if fit.record.fallbacks < fit.record.asked:
            self._answered.add(name)
        return name in self._answered and name not in self._raised


def _model(configured: ConfiguredBaseline, rounds: list[_RoundResult]) -> Model:
    baseline = configured.baseline
    record = ModelRecord(
        id=configured.id,
        role=baseline.role,
        stand_in=baseline.stand_in,
        note=None if configured.own else baseline.options.note,
        origin="own" if configured.own else "built_in",
        status="ok",
        fits=[],
    )
    if not configured.own and configured.id != baseline.id:
        record.renamed_from = baseline.id
    if configured.absent:
        record.status, record.reason = configured.absent
        return Model(record)
    searched = {name: values for result in rounds for name, values in result.spaces[configured.id].items()}
    record.inputs = baseline.inputs()
    record.space = plain_values(searched)
    record.fixed = {name: value for name, value in configured.default.items() if name not in configured.space}
    if isinstance(baseline, FormulaBaseline):
        record.formula = baseline.fitter.formula.text
    return _over_rounds(record, [result.fits[configured.id] for result in rounds])


def _over_rounds(record: ModelRecord, fits: list[Fit]) -> Model:
    """The model that these fits make. It has no predictions if it failed."""
    trials = [trial for fit in fits for trial in fit.trials]
    record.fits = [fit.record for fit in fits]
    record.fallbacks = sum(fit.fallbacks for fit in record.fits)
    record.asked = sum(fit.asked for fit in record.fits)
    error = next((fit.error for fit in record.fits if fit.error), None)
    # Scoring persistence under another baseline's name would be a wrong number.
    if error or 0 < record.asked == record.fallbacks:
        record.status = "failed"
        record.reason = "error" if error else "all_fallbacks"
        record.error = error
        return Model(record, trials=trials)
    run = joined([fit.predictions for fit in fits if fit.predictions is not None])
    return Model(record, [run], trials, joined_outputs([fit.outputs for fit in fits]))


def joined_outputs(per_fold: list[dict[str, Array]]) -> dict[str, Array]:
    """The outputs that an estimator gave on every fold, end to end."""
    shared = [reading for reading in per_fold[0] if all(reading in outputs for outputs in per_fold)]
    return {reading: joined([outputs[reading] for outputs in per_fold]) for reading in shared}


def _combination(spec: Spec, fitting: _Fitting, rounds: list[_RoundResult], strong: list[Model]) -> Model:
    """The combination of the strong baselines that are scored."""
    note = spec.baselines.combination.note
    record = partial(
        ModelRecord, id="combination", role="strong", origin="built_in", stand_in=False, note=note, fits=[]
    )
    if not is_on(spec.baselines, "combination"):
        return Model(record(status="off", reason="off"))
    nothing_to_combine = Model(record(status="not_applicable", reason="nothing_to_combine"))
    if len(strong) < 2:
        return nothing_to_combine
    # A round is combined as it ends, since its validation predictions are then freed. If a later round shows that
    # it had the wrong members, as when one of them fails there, it is run again.
    names = [model.id for model in strong]
    stale = [number for number, result in enumerate(rounds) if result.eligible != names]
    again = dict(zip(stale, fitting.run(stale, [fitting.running[name] for name in names]), strict=True))
    combined = [again.get(number, result).combination for number, result in enumerate(rounds)]
    fits = [fit for fit in combined if fit]
    if len(fits) < len(rounds):
        return nothing_to_combine
    members = {name for fit in fits for name in fit.record.settings["members"]}
    inputs = [name for model in strong if model.id in members for name in model.record.inputs or ()]
    return _over_rounds(record(status="ok", inputs=list(dict.fromkeys(inputs))), fits)
