# Plain text, escaped as a whole for each format. `key@variant` replaces `key` for a task
# (regression, classification) or a form (table; peers: held-out units; history: split in time).
# {n:unit|units} counts, and {name:^} capitalises one of the toolkit's own names.
list:
  last: "{items} and {last}"
  more: "{items} and {count} more"
  aside: "{sentence} ({remark})."
section:
  contents: Contents
  design: Study design
  baselines: Baselines
  tuning: Tuning budgets
  comparison: Paired comparison
  diagnosis: Where the evidence points
  errors: Predictions and errors
  test_sets: Test sets side by side
  checks: Checks
  criteria: Pass criteria
  discussion: Discussion
  methods: Methods
  references: References
  next: What to keep in mind
  results: "Results"
  ranking: "Ranking"
report:
  title: "Baselines for {target}"
  table: "Table {number}"
  figure: "Figure {number}"
  span: "{level} CI {low} to {high}"
  no_span: no interval can be computed
  points: "{value} percentage points"
  against: "Test set “{test_set}”, against {baseline}"
  failed_check: "Failed check: {check}."
  warnings: "{table} lists {count:warning|warnings} from the automatic checks."
  no_warnings: No check gives a warning.
  see_baselines: "{table} scores every model on the same rows."
  see_budgets: "{table} sets these budgets beside what each candidate declares."
  see_budgets_alone: "{table} records what each one used."
  see_examples: "{figure} shows individual predictions from the test set “{test_set}”."
  see_errors: "{figure} breaks the score down by forecast step or fold."
  see_verdicts: "{table} gives each verdict with both intervals."
  see_paired: "{figure} shows the individual differences."
  see_against: "{table} repeats the comparison for every baseline."
  see_width: "{figure} shows what more units would add."
  see_metrics: "{table} adds the other metrics."
  see_tuning: "{figure} shows every trial."
  see_test_sets: "{figure} shows all models."
  see_criteria: "{table} checks this study against the pass criteria for a baseline comparison."
  see_models: "{models} lists each model’s inputs and settings, and {provenance} what is needed to reproduce them."
  see_checks: "{checks} lists the automatic checks of fairness, leakage and difficulty. {failures} answers four common ways in which a comparison misleads."
  only_set: "the test data"
  named_set: "the test set “{test_set}”"
  span_end: "{level} CI reaching {bound}"
  reaching: "reaches {bound}"
  deciding: "{interval} at {level}"
  deciding_other: "{interval} at {level}, against {baseline}"
  against_alone: "Against {baseline}"
  examples: "{figure} shows individual predictions for {where}."
  see_overview: "{table} gives the outcome on every test set."
  see_ranked: "{figure} ranks all models."
  on_set: "On the test set “{test_set}”, {sentence}"
  see_errors@table: "{figure} gives the score in each fold."
role:
  simple: Simple baselines
  strong: Strong baselines
  candidate: Candidates
metric:
  mae: MAE
  mse: MSE
  rmse: RMSE
  mape: MAPE
  smape: sMAPE
  mase: MASE
  r2: R²
  accuracy: accuracy
  balanced_accuracy: balanced accuracy
  macro_f1: macro F1
  brier: Brier score
  log_loss: log loss
  auroc: AUROC
  transformed: "{metric} ({transform} scale)"
  absolute_error: "absolute error"
metric_long:
  mae: mean absolute error (MAE)
  mse: mean squared error (MSE)
  rmse: root mean squared error (RMSE)
  mape: mean absolute percentage error (MAPE)
  smape: symmetric mean absolute percentage error (sMAPE)
  mase: mean absolute scaled error (MASE)
  r2: coefficient of determination (R²)
  accuracy: accuracy
  balanced_accuracy: balanced accuracy
  macro_f1: macro-averaged F1 score
  brier: Brier score
  log_loss: log loss
  auroc: area under the ROC curve (AUROC)
headline:
  wins: "{candidate} wins against every baseline that ran, including the strongest, {baseline}."
  wins_strongest: "{candidate} wins against the strongest baseline, {baseline}."
  loses: "{candidate} loses to the strongest baseline, {baseline}."
  loses_other: "{candidate} loses to a baseline, {decider}."
  undecided: "The comparison of {candidate} with the strongest baseline, {baseline}, is undecided."
  undecided_other: "The comparison of {candidate} with the baselines is undecided."
verdict:
  wins: wins
  loses: loses
  undecided: undecided
  none: "There is no candidate yet. The baseline to beat is {baseline}."
  bar: "Its {metric} is {score} ({span}) over {basis}."
  numbers: "The {metric} is {score} for {candidate} and {baseline_score} for {baseline}: a paired difference of {difference} ({span}) over {basis}."
  basis_units: "{units:test unit|test units}"
  basis_time: "{moments:point|points} in time of {units:test unit|test units}"
  constant: The difference is the same for every unit, so the interval has no width; check that the units are really distinct.
  failed: "Failed, and so not compared: {baselines}."
  "off": "Turned off, and so not compared: {baselines}."
  not_supplied: "Not supplied, and so not compared: {baselines}."
  skills: "The skill of {candidate} is {skill_vs_mean} over the mean baseline, and {skill} over the strongest baseline (1 is perfect; 0 is no better)."
  skill_alone: "The skill of {candidate} over the strongest baseline is {skill} (1 is perfect; 0 is no better)."
  baseline_skill: "Its skill over the mean baseline is {skill} (1 is perfect; 0 is no better)."
  units_won: "It has the better {metric} on {won} of {units:unit|units}."
  scores: "The {metric} is {score} for {candidate} and {baseline_score} for {baseline}: a paired difference of {difference} over {basis}."
  no_physics: "No physics baseline applies, for the authors’ stated reason: “{reason}”"
decided:
  by_chapter: This verdict follows the percentile-bootstrap rule, which errs more often than its level suggests when units are few.
  lost_to_other: "That difference is not clear, but the one from {decider} is, even in an interval widened for {count:comparison|comparisons} ({span})."
  other_baseline: "A win must be clear against every baseline, and against {decider} the interval of the difference includes zero ({span})."
  correction: "With {count} comparisons, one can look clear by luck, so the verdict uses a wider interval, and that one includes zero ({span})."
  few_units: A verdict needs at least 6 units.
  few_differences: "It differs from {decider} on fewer than 6 units, which is too few for a verdict."
  copy: "Its predictions are those of {decider}, up to rounding."
  short_time: The test period holds too little independent information for a verdict.
  undefined: "The {metric} becomes undefined if one unit is left out, so there is no interval. Fewer folds, or a metric that is averaged per unit, would avoid this."
others:
  wins: "Among the other candidates, a win goes to {names}."
  undecided: "The verdict is undecided for {names}."
  loses: "The verdict is a loss for {names}."
  set_wins: "{candidate} wins on {names}."
  set_loses: "{candidate} loses on {names}."
  set_undecided: "On {names}, the comparison is undecided."
rule:
  lower: "Each difference is the candidate’s {metric} minus the baseline’s, on the same units, so a negative value favours the candidate."
  higher: "Each difference is the candidate’s {metric} minus the baseline’s, on the same units, so a positive value favours the candidate."
  guarded: "The verdict follows the guarded rule. A win must hold against every baseline. A loss to any one of them counts, after a correction for the {count:distinct baseline|distinct baselines}."
  chapter: The verdict follows the bootstrap rule, which looks at the strongest baseline alone.
  several: "The bounds are also corrected for the {count} candidates."
  primary: "{candidate} was named in advance as the primary candidate; the others are corrected for the {count} candidates."
  agree: The guarded rule and a plain percentile bootstrap give the same verdict here.
  disagree: "For {candidate} on {where} the two rules disagree: the bootstrap says “{chapter}”, and the guarded rule “{guarded}”."
reach:
  in_time: "With only {units:unit|units}, the interval comes from {moments} points in time, averaged in six batches. The verdict covers these series only."
  rare_failures: "A test on {units:unit|units} can miss a failure that affects up to {share} of units, so rare, severe errors are not ruled out."
  folds: The folds share training data, so the intervals are widened by a factor of √2.
  seeds: "Scores are means over {count} training seeds, and the guarded interval includes their variation."
  one_seed: "With fewer than three training seeds, the verdict covers {candidate} as it was trained, not the variation between training runs."
  needed: "About {count:unit|units} would settle a difference of the observed size with 80% power; this study has {units}."
  labels_only: "{candidate} gives labels rather than probabilities, which puts it at a disadvantage under the {metric}."
ranking:
  best_simple: "Among the simple baselines, {baseline} has the best {metric} ({score}), followed by {second} ({second_score})."
  close: The two are within 5% of each other, so the ranking singles out no one source of predictive power.
  below_mean: "Worse than the mean baseline: {baselines}."
  strong_gain: "The strongest baseline, {strongest}, lowers the {error} by a further {share}."
  no_gain: No strong baseline improves on it.
  shortfall: "shortfall from a perfect {metric}"
difficulty:
  easy: "The problem is largely solved by baselines: the strongest removes {share} of the mean baseline’s {error}."
  moderate: "The strongest baseline removes {share} of the mean baseline’s {error}."
  hard: "The problem is hard for these baselines: the strongest removes only {share} of the mean baseline’s {error}."
  unclear: "The strongest baseline removes {share} of the mean baseline’s {error}, but with these test units that gain is not clearly above zero."
  none: No baseline improves on the mean baseline. The inputs may carry little information about the target.
diagnosis:
  lead: "When a model does not beat its baselines, the cause can lie in the problem, the data or the evaluation. These results suggest where to look; they do not prove a cause."
  nothing: When a model does not beat its baselines, the cause can lie in the problem, the data or the evaluation. Nothing in these results singles out one of them.
  problem: The problem.
  data: The data.
  evaluation: The evaluation.
  little_room: "{baseline:^} leaves only {share} of the mean baseline’s {error}, so there is little room to improve."
  no_signal: No baseline is clearly better than the mean, so the inputs may say little about the target.
  simple_suffices: "{candidate} scores worse than untuned simple baselines ({baselines}), so the task as posed may not reward a more complex model."
  formula: "The strongest baseline is given a domain formula. If {candidate} has to learn that form from data, it lacks knowledge that the baseline has."
  pooled: "The strongest baseline learns from all series together. If {candidate} fits each series alone, it has less to learn from."
  fewer_inputs: "The baselines used inputs that {candidate} did not see."
  few_units: "With {units:test unit|test units}, only a large difference can be told from chance."
  short_time: The test period is too short, or its errors too correlated, to tell the models apart.
  too_small_to_tell: "{candidate} is ahead on average, but the lead is too small for {units:unit|units} to confirm."
  dominated: A few units carry most of the score or of the difference, so the metric mainly reflects them.
  most_units: "{candidate} is better on most units ({won} of {units}), but worse on average: its losses are larger than its gains."
  too_close: "{candidate} is behind on average, but the gap is too small for {units:unit|units} to confirm."
  wins_elsewhere: "The verdict depends on the test set: {candidate} wins on {names}."
  loses_elsewhere: "The verdict depends on the test set: {candidate} loses on {names}."
shift:
  same: "On “{test_set}”, {baseline} was again the strongest baseline ({score})."
  other: "On “{test_set}”, the strongest baseline was {baseline} ({score})."
  wins: "{candidate} outperformed the baselines there ({score})."
  loses: "{candidate} was clearly behind there ({score}; rank {rank} of {count})."
  undecided: "For {candidate} ({score}; rank {rank} of {count}) the comparison was undecided."
design:
  task: "The task was to forecast “{target}” over “{time}”."
  task@regression: "The task was to predict “{target}”."
  task@classification: "The task was to classify “{target}”, whose classes are {classes}."
  positive: "The positive class was {label}."
  unit: "The independent unit was “{unit}”, and the data held {count:unit|units}."
  no_unit: "The data were a single series."
  no_unit@table: "Each of the {count} rows was treated as an independent unit."
  static: "The features that are constant per series were {names}."
  static@table: "The features were {names}."
  past: "The features seen up to the origin only were {names}."
  future: "The features known ahead were {names}."
  season: "A season lasted {count} steps."
  transform: "The baselines modelled the {transform} of the target, and their predictions were transformed back."
  excluded: "We excluded {count:unit|units}."
  excluded_named: "We excluded {count:unit|units}: {names}."
  named_unit: "The data comprised {count:unit|units}, which were treated as independent."
split:
  set: "“{name}” ({units:unit|units})"
  one_set: "{units:other unit|other units}"
  units: "The data were split by unit: models were trained on {training:unit|units} and tested on {tested}."
  fraction: "The data were split at random by unit: models were trained on {training:unit|units} and tested on {tested}."
  folds: "Models were cross-validated over {folds} random folds, split by unit."
  own_folds: "Models were cross-validated over {folds} predefined folds, split by unit."
  time: "The split was in time only: each series was forecast from its own past."
  column_time: "The split was in time only, with a predefined test period for each series."
  last: "Only the last row of each test unit was scored."
  cutoff: "Each test series was observed up to {time} {cutoff}, and scored after it."
  cutoff_horizon: "Each test series was observed up to {time} {cutoff}, and scored over the next {horizon:step|steps}."
  last_steps: "Each test series was scored over its last {horizon:step|steps}."
  typical: "The median horizon was {horizon:step|steps}."
  until: "Scoring ended at {time} {until}."
  rolling: "Forecasts were made from {origins} rolling origins, {horizon:step|steps} ahead."
  refit_each: "Baselines were refitted at every origin."
  refits: "Every forecast used its series’ history up to the origin; baselines that learn across origins were refitted {count} times."
  dated: "No fit across series used anything dated after the origin."
  cohorts: "Series ended at different dates, so tuning was repeated for {count} groups of them."
  no_history: "For lack of any observation before the origin, {count:series was|series were} not scored."
  given: "Each test series was forecast {horizon:step|steps} ahead, from the same origin as the candidate’s forecast."
scoring:
  lower: lower is better
  higher: higher is better
  per_unit: "The metric was the {metric}; {better}. It was computed for each test unit, and then averaged over units:"
  pooled: "The metric was the {metric}; {better}. It was computed over all predictions of a test set together:"
  within_folds: "The metric was the {metric}; {better}. It was computed within each fold, and then averaged over folds:"
  also: "We also report the {metrics}, which did not enter tuning or the comparison."
symbols:
  plain: "Here y is the observed value, f the prediction, and n the number of values scored."
  mase: "Here y is the observed value, f the prediction, n the number of rows scored, and s the mean absolute lag-{season} difference of the series’ history."
  binary: Here p is the predicted probability of the positive class, y is 1 for that class and 0 otherwise, and n is the number of rows scored.
  probability: Here y is the true class, p the predicted probability of a class, and n the number of rows scored.
  counts: Here TP, FP and FN count the true positives, false positives and false negatives of each of the C classes.
  auroc: The two probabilities are those predicted for a random positive and a random negative row. With more than two classes, each is set against the rest and the results are averaged.
  transformed: "Both were taken on the {transform} scale."
  scaled: "The target was multiplied by {scale} first."
  undefined: "On “{test_set}”, the {metric} was undefined for {rows:row|rows} (including {units:whole unit|whole units}), which were left out for every model."
tuning:
  none: No baseline was tuned in this study.
  impossible: "The training data were too few to validate on, so the strong baselines used preset settings."
  budget: "Each strong baseline was allowed {budget:trial|trials} of its settings; smaller grids were searched exhaustively."
  unit_folds: "All were cross-validated on the same {folds} folds of the training units."
  declared: "All were validated on the same {units:predefined validation unit|predefined validation units}."
  declared_rows: "All were validated on the same predefined validation rows."
  windows: "All were validated on the same {folds:window|windows} at the end of the training history, forecasting {horizon:step|steps} ahead."
  sampled: "Validation used {units} of the {of} available units."
  refit: "The best setting was then refitted on all training data; no test data were used in tuning."
  per_fold: "Tuning was repeated within each fold’s training data, so it never used that fold’s test data."
  measured: Baselines, as measured
  as_declared: Supplied models, as declared (not verified)
  undeclared: no budget declared
  exhausted: "{count} (all)"
  size: "{count}"
  commonest: "{settings} (in {count} of {total} folds)"
  supplied: "This does not cover {names}, whose predictions were supplied and whose tuning was not verified."
  sole_member: "No other strong baseline improved on {baseline} in validation, so none were averaged."
  search: "In a larger grid, at least a third of the trials went to preset settings, topped up by a Latin hypercube sample; any others varied one setting of the three best trials at a time."
methods:
  simple: "The simple baselines, which were not tuned, were: {names}."
  strong: "The strong baselines were: {names}."
  compared: "We compared {candidates} with baselines that were fitted and scored on the same split."
  evaluated: "All baselines were fitted and scored on the same split."
  metric: "All models were scored on the same rows by the {metric}, computed per unit and averaged over units."
  metric_pooled: "All models were scored on the same rows by the {metric}, pooled over rows."
  interval@methods1: "We report {level} Student’s t confidence intervals (CI) for scores and paired differences, widened on the skewed side by an adaptation of the Cornish–Fisher correction{cite}."
  jackknife: "As the metric is pooled, the intervals used jackknife pseudo-values{cite}, leaving out one unit at a time."
  batches: "As there were fewer than six units, the intervals used six contiguous batch means over time{cite}."
  folds: Their half-widths were multiplied by √2, since folds share training data.
  seeds: "For {names}, the {metric} was computed for each of {counts} training seeds and then averaged, and each half-width was combined in quadrature with the t half-width of the seeds’ scores."
  guarded: "A candidate was judged better only if the interval favoured it against every baseline, which is an intersection–union test{cite}. It was judged worse if the interval favoured any one baseline after a Bonferroni correction for {count:distinct baseline|distinct baselines}. Otherwise the comparison was undecided."
  claims: "Both significance levels were further divided by the {count} candidates."
  chapter: "The verdict rested on a {level} percentile bootstrap interval{cite} of the paired difference from the strongest baseline, from {count} resamples of whole units."
  strongest: "The strongest baseline was the one with the best test score. Differences are the candidate’s score minus the baseline’s, paired by unit."
  other_intervals: "Unless stated otherwise, confidence intervals (CI) are {level} Student’s t intervals, widened on the skewed side{cite}."
  primary: "{candidate} was the primary candidate; for the others, both significance levels were further divided by the {count} candidates."
  sets: "Each test set was judged separately, with no adjustment across test sets."
  software: "The analysis used baselines-report {version} (random seed {seed}) on Python {python}, with {libraries}."
  distinct: "Baselines counted once if their predictions agreed to ten digits."
  interval: "We report {level} Student’s t confidence intervals (CI) for scores and paired differences, widened on the skewed side by the larger of two corrections{cite}, with the sample skewness multiplied by 1.5 in Hall’s."
  encoding: "For the linear, kernel and nearest-neighbour (Euclidean) baselines, numeric features were standardised, any missing values were flagged and set to the mean, and any categories were one-hot encoded, from training data alone."
  text: "Free text became TF-IDF weights of words and word pairs for the linear and kernel models, and their leading components for the others."
  log_inputs: "On the logarithmic input scale, each feature that was never negative was replaced by its logarithm, after adding the first decile of its positive values if it had zeros."
  weighted_features: "For feature weighting, 20 extremely randomised trees were fitted to the training data with three random features added. Each of the d real features was multiplied by the 0.35th power of max(I − 0.8 J, 0) + 0.003/d, where I is its impurity importance and J is the random features’ mean importance."
  weighted_words: "Feature weighting scaled each term by how unevenly it fell on the outcomes in training."
  products: "The tree models also received the products of feature pairs that interacted in the training data."
column:
  role: Role
  model: Model
  measures: What it measures
  test_set: Test set
  source: Source
  trials: Trials
  space: Space
  seconds: CPU s
  validation: Validation
  chosen: Chosen setting, or declared validation
  candidate: Candidate
  baseline: Baseline
  difference: Difference
  guarded: Guarded interval
  bootstrap: Bootstrap interval
  won: Units won
  verdict: Verdict
  skill: Skill
  check: Check
  outcome: Outcome
  finding: Evidence, and remedy
  failure: Failure
  answer: In this study
  criterion: Criterion
  status: Status
  evidence: Evidence
  inputs: Inputs
  implementation: Settings
  item: Item
  value: Value
  interval: "{level} CI"
  with_interval: "Difference [{level} CI]"
  deciding: "Deciding interval"
  strongest: "Strongest baseline"
  its_score: "Baseline"
caption:
  baselines: "{metric:^} of every model on the test data; {better}. † marks the strongest baseline."
  metrics: All metrics. Tuning and the verdict use the first alone.
  budgets: "Tuning budgets: trials used and allowed, settings in the search space (“all”: exhausted), processor seconds, and the best validation score, as {metric}."
  verdicts: "Paired differences in {metric} from the strongest baseline, with {level} intervals that are not adjusted for multiple comparisons."
  against: "{candidate} minus each baseline in {metric}, with {level} intervals that are not adjusted for multiple comparisons; the strongest baseline is in bold. Differences are those of the rounded scores. Skill is the relative reduction in the unrounded {error}. The last column counts the units on which the candidate scored better."
  checks: Automatic checks.
  failures: Four ways in which a comparison misleads.
  criteria: The pass criteria, and the evidence for each.
  models: Each model’s inputs and settings.
  provenance: Provenance. Inputs are identified by the start of their SHA-256 hash.
  baselines_sets: "{metric:^} of every model on each test set; {better}. † marks each set’s strongest baseline."
  seeds: "Values with ± are the mean and standard deviation over {counts} training seeds."
  overview: "{metric:^} of {candidate} and of the strongest baseline on each test set, and their paired difference."
  overview_alone: "The strongest baseline on each test set, and its {metric}."
  deciding: "Where a deciding interval is given, the outcome rests on it: it allows for the number of comparisons, or concerns another baseline."
  decided: "‡ For {name}, the interval that decided is {interval}."
  against_sets: "For the other test sets, the table shows the strongest baseline and, if it is another, the baseline whose interval is least favourable to the candidate."
  higher: "For the {metrics}, higher is better."
  lower: "For the {metrics}, lower is better."
provenance:
  input: "Input: {name}"
  software: Software
  seed: Seed
  created: Computed on
figure:
  ranked: "Models ranked on {where} ({units:unit|units}). Bars are {level} intervals of each score; the dashed line marks the strongest baseline. Comparisons are paired, so overlapping bars do not imply a tie."
  shortened: "It shows {count} of {total} models."
  test_sets: "Scores on each test set, with models in their order on “{test_set}”. Bars are {level} intervals; dashed lines mark each set’s strongest baseline."
  paired: "The {metric} of {candidate} minus that of {baseline}, for each test unit."
  paired_in_time: "The {metric} of {candidate} minus that of {baseline}, through the test period."
  beyond_axis: "The most extreme units lie beyond the axis; the range is {low} to {high}."
  width: "How the half-width of the {level} interval would change with the number of test units, if their spread stayed the same. An interval excludes zero roughly where the curve is below the dashed line."
  tuning: "Validation score of each trial."
  tuning_first: "Validation score of each trial, in the first fold."
  curves: "Observed values and forecasts. The vertical line marks where the forecasts start."
  scatter: Predicted against observed values; on the diagonal, they agree.
  scatter@classification: The probability that each model gives to a row’s true class; higher is better.
  chosen_by_difference: The typical, best and worst units are those with the median, most and least favourable difference for the candidate.
  chosen_by_error: The typical, best and worst units are those with the median, smallest and largest error.
  sampled: "A sample of {count} rows is drawn."
  by_step: "{metric:^} by the number of steps after the origin, over all test rows at that step."
  by_fold: "{metric:^} in each fold, over all of its rows."
  by_both: "{metric:^} by the number of steps after the origin, and in each fold."
  first_sets: "It shows the first {count} test sets."
  from_set: "The test set is “{test_set}”."
  over_seeds: "The candidate’s values are means over its training seeds."
  cut_off: "Bars that reach the left edge go beyond it."
alt:
  ranked: "Dot plot of {count} models with intervals, ranked from the best score, {best}, to the worst, {worst}."
  test_sets: "Dot plots of every model’s score on {count} test sets, side by side."
  paired: "Sorted differences per unit. The candidate is better on {won} of {units}."
  paired_in_time: The differences between the candidate and the strongest baseline, in time order.
  width: "A falling curve of interval width against the number of units, with this study marked at {units}."
  tuning: "Validation scores by trial for {count:strong baseline|strong baselines}."
  curves: "Observed values and forecasts over time for {count:test unit|test units}."
  scatter: Scatter plots of predictions against what was observed, with example units marked.
  by_step: Line chart of the score by steps ahead.
  by_fold: Dot plot of the score in each fold.
  by_both: The score by steps ahead, and in each fold.
axis:
  score: "{metric:^}; {better}"
  score_log: "{metric:^}, log axis; {better}"
  by_origin: Origin, in time order
  units_sorted: Test units, from most to least favourable for the candidate
  difference: "Difference in {metric}"
  units: Number of test units
  half_width: "Half-width, {metric}"
  trial: Trial
  validation: "Validation {metric}"
  observed: "Observed {target}"
  observed@classification: "True class of {target}"
  predicted: "Predicted {target}"
  predicted@classification: Probability of the true class
  by_step: Steps after the origin
  by_fold: Fold
legend:
  candidate_better: Candidate better
  baseline_better: Baseline better or equal
  mean_difference: "Mean and {level} interval"
  projected: Projected half-width
  this_study: This study
  observed_gap: Observed difference
  trial: Trial
  best_so_far: Best so far
  observed: Observed
example:
  typical: Typical
  best: Best
  worst: Worst
  only: Test unit
  named: "{kind}: {unit}"
failure:
  weak: Only weak baselines were compared.
  untuned: The baselines were not tuned.
  means: A win was claimed from means alone.
  borrowed: A baseline’s score came from another split, pipeline or paper.
answer:
  weak: "{simple} simple and {strong:strong baseline|strong baselines} ran."
  only_weak: "This applies: no strong baseline ran."
  untuned: "Tuning covered {tuned:baseline|baselines}, with up to {budget:trial|trials} each on one validation design."
  none_tuned: "This applies: no baseline was tuned here."
  means: "The verdict rests on an interval of paired differences, from {basis}."
  no_claim: No win is claimed.
  borrowed: Every baseline was fitted here, and every model was scored on the same rows with the same code.
  supplied: "Every model was scored here on the same rows. The predictions of {names} were supplied, so their training is not verified."
  but: "See also {names} among the checks."
criterion:
  "1": 1. A table of the five simple baselines and at least one strong one, on one split and metric, with what each measures.
  "2": 2. The paired difference from the strongest baseline, as an interval over independent units, with a verdict.
  "3": 3. The tests of the exercises forecast-baselines and beats-baseline pass.
  met: met
  unmet: not met
  unknown: no evidence
evidence:
  table: "The baseline table has all five types and {count:strong baseline|strong baselines}."
  table_with_stand_ins: "The baseline table has all five types, two of them as labelled stand-ins, and {count:strong baseline|strong baselines}."
  types_missing: "The baseline table has no score for {baselines}."
  no_strong: No strong baseline ran.
  verdict: "The paired comparison gives an interval over {count:unit|units}, and a verdict."
  verdict_in_time: "The paired comparison gives an interval and a verdict. With {count:unit|units}, the interval is over batches of time."
  no_candidate: There is no candidate to compare.
  no_interval: No interval could be computed.
absent:
  declared: "Not applicable, for the reason that the spec gives."
  because: "Not applicable, in the authors’ words: “{reason}”"
finding:
  all_but_physics: "Four simple types and {count:strong baseline|strong baselines} ran; the authors say why physics does not apply."
model:
  parameters_first: "Fitted parameters, in the first fold: {settings}."
