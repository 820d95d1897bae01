# Plain text, escaped as a whole for each format. `key@variant` replaces `key` for a task
# (regression, classification) or a form (table; peers: held-out units; history: split in time).
# {n:unit|units} counts, and {name:^} capitalises one of the toolkit's own names.
list:
  last: "{items} and {last}"
  more: "{items} and {count} more"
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
  see_counts: "{table} accounts for every row of the data."
  see_baselines: "{table} scores every model on the same rows."
  see_budgets: "{table} sets these budgets beside what each candidate declares."
  see_budgets_alone: "{table} records what each one used."
  see_examples: "{figure} shows individual predictions from the test set “{test_set}”."
  see_errors: "{figure} breaks the score down."
  see_verdicts: "{table} gives each verdict with both intervals."
  see_paired: "{figure} shows the individual differences."
  see_against: "{table} repeats the comparison for every baseline."
  see_width: "{figure} shows what more units would add."
  see_metrics: "{table} adds the other metrics."
  see_tuning: "{figure} shows every trial."
  see_test_sets: "{figure} shows all models."
  see_criteria: "{table} checks this study against the three pass criteria for a baseline comparison."
  see_models: "{models} lists each model’s inputs and settings, and {provenance} what is needed to reproduce them."
  see_checks: "{checks} lists the automatic checks of fairness, leakage and difficulty. {failures} answers four common ways in which a comparison misleads."
name:
  mean: mean
  mean@classification: class frequencies
  persistence: persistence
  persistence@table: nearest rows
  trend: linear trend
  trend@table: one-feature line
  physics: physics formula
  lookup: lookup table
  drift: drift
  seasonal: seasonal naive
  mean_strong: strong mean
  persistence_strong: strong persistence
  persistence_strong@table: strong nearest rows
  trend_strong: strong trend
  trend_strong@table: strong line
  physics_strong: strong physics
  lookup_strong: strong lookup
  ridge: tuned ridge
  kernel: tuned kernel
  boosting: tuned boosting
  combination: combination
role:
  simple: Simple baselines
  strong: Strong baselines
  candidate: Candidates
measures:
  mean: "No input at all: the mean of the series’ own history."
  mean@peers: "No input at all: the training units’ mean over the scored window."
  mean@regression: "No input at all: the training mean."
  mean@classification: "No input at all: how common each class is in training (the mean baseline)."
  persistence: "Correlation in time: the latest level, carried forward."
  persistence@table: "Stand-in for persistence. Local similarity: the outcome of the nearest training rows."
  trend: "The local rate of change: a line through the recent past, extended."
  trend@regression: "Stand-in for the linear trend. One linear effect: a line on the best single feature."
  trend@classification: "Stand-in for the linear trend. One linear effect: a logistic fit on the best single feature."
  physics: "Domain knowledge: a formula with a few fitted parameters."
  lookup: "Averages per condition: the series’ own mean at the same point in the season."
  lookup@peers: "Averages per condition: the mean of like training units at the same time."
  lookup@table: "Averages per condition: the training mean within like groups."
  lookup_by: "Averages per condition: the training mean within the declared groups."
  drift: "The long-run rate of change: the line from the first observation to the last."
  seasonal: "Repetition: the latest season, repeated."
  mean_strong: The best constant, with its statistic and window tuned.
  mean_strong@table: The better constant of the mean and the median.
  persistence_strong: The current level once noise is smoothed away.
  persistence_strong@table: Stand-in. Local similarity, with the number of neighbours tuned.
  trend_strong: The rate of change, once its window and other settings are tuned.
  trend_strong@table: Stand-in. Linear effects, with the number of features tuned.
  physics_strong: Domain knowledge at its best, with the formula’s fit tuned.
  lookup_strong: The current level, plus the typical change in similar stretches of data.
  lookup_strong@peers: The unit’s own level, plus the training units’ typical change.
  lookup_strong@table: Averages per condition, with the groups and their shrinkage tuned.
  ridge: Linear effects of the history and any features, learned across series.
  ridge@table: Linear effects of all features, with a tuned penalty.
  kernel: Smooth non-linear effects of the same inputs.
  boosting: Thresholds and interactions, by gradient-boosted trees.
  combination: What averaging the best strong baselines adds.
  supplied: An existing method, supplied as predictions.
  own: A further estimator, tuned with the same budget.
  candidate: The model under test.
absent:
  "off": Turned off in the spec.
  no_formula: "Not supplied. To include it, add baselines.physics.formula to the spec."
  no_predictions: "Not supplied. To include it, add baselines.physics.predictions to the spec."
  no_season: "Not applicable: no season is declared."
  no_conditions: "Not applicable: there is no season, and no group under baselines.lookup.by."
  no_features: "Not applicable: no features are declared."
  nothing_to_tune: "Not applicable: class frequencies have no setting to tune."
  nothing_to_combine: "Not applicable: fewer than two strong baselines were tuned."
  error: "Failed: {error}"
  all_fallbacks: "Failed: it could not make any of the predictions."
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
decided:
  by_chapter: This verdict follows the percentile-bootstrap rule, which errs more often than its level suggests when units are few.
  lost_to_other: "That interval does not decide, but the comparison with {decider} does: its corrected one-sided {level} bound is {bound}."
  other_baseline: "A win must hold against every baseline, and against {decider} the one-sided {level} bound is {bound}."
  correction: "Once corrected for the number of comparisons, the one-sided {level} bound is {bound}, which does not exclude zero."
  few_units: A verdict needs at least 6 units.
  few_differences: "It differs from {decider} on fewer than 6 units, which is too few for a verdict."
  copy: "Its predictions are those of {decider}, up to rounding."
  short_time: The test period holds too little independent information for a verdict.
  undefined: "The {metric} becomes undefined if one unit is left out, so there is no interval. Fewer folds, or a metric that is averaged per unit, would avoid this."
others:
  wins: "Among the other candidates, a win goes to {names}."
  undecided: "The verdict is undecided for {names}."
  loses: "The verdict is a loss for {names}."
  test_set: "On the test set “{test_set}” the verdict for {candidate} is “{verdict}”: {difference} against {baseline} ({span}; {units:unit|units})."
rule:
  lower: "Each difference is the candidate’s {metric} minus the baseline’s, on the same units, so a negative value favours the candidate."
  higher: "Each difference is the candidate’s {metric} minus the baseline’s, on the same units, so a positive value favours the candidate."
  guarded: "The verdict follows the guarded rule. A win must hold against every baseline. A loss to any one of them counts, after a correction for the {count:distinct baseline|distinct baselines}."
  chapter: The verdict follows the bootstrap rule, which looks at the strongest baseline alone.
  several: "The bounds are also corrected for the {count} candidates."
  primary: "{candidate} was named in advance as the primary candidate; the others are corrected for the {count} candidates."
  agree: The guarded rule and a plain percentile bootstrap give the same verdict here.
  disagree: "For {candidate} on “{test_set}” the two rules disagree: the bootstrap says “{chapter}”, and the guarded rule “{guarded}”."
reach:
  in_time: "With only {units:unit|units}, the interval comes from {moments} points in time, averaged in six batches. The verdict covers these series only."
  rare_failures: "A sample of {units:unit|units} can miss a failure that affects up to {share} of units, so the win does not rule out rare, severe errors."
  folds: The folds share training data, so the intervals are widened by a factor of √2.
  seeds: "Scores are means over {count} training seeds, and the guarded interval includes their variation."
  one_seed: With fewer than three training seeds, the verdict covers the model as it was trained, not the variation between training runs.
  needed: "About {count:unit|units} would settle a difference of the observed size with 80% power; this study has {units}."
  labels_only: "{candidate} gives labels rather than probabilities, which puts it at a disadvantage under the {metric}."
ranking:
  best_simple: "Among the simple baselines, {baseline} has the best {metric} ({score}), followed by {second} ({second_score})."
  close: The two are within 5% of each other, so the ranking singles out no one source of predictive power.
  below_mean: "Worse than the mean baseline: {baselines}."
  strong_gain: "The strongest baseline, {strongest}, lowers the {error} by a further {share}."
  no_gain: No strong baseline improves on it.
  shortfall: "shortfall from a perfect {metric}"
source:
  mean: None of the simple sources of information helps on its own.
  persistence: This suggests that the latest level carries most of what simple methods can use.
  persistence@table: This suggests that rows with similar features have similar outcomes.
  trend: This suggests that the recent rate of change carries most of what simple methods can use.
  trend@table: This suggests that one feature’s linear effect carries much of the signal.
  physics: This suggests that the formula captures structure that the generic baselines miss.
  lookup: This suggests that averages under like conditions carry most of what simple methods can use.
  drift: This suggests that the long-run direction carries most of what simple methods can use.
  seasonal: This suggests that seasonal repetition carries most of what simple methods can use.
difficulty:
  easy: "The problem is largely solved by baselines: the strongest removes {share} of the mean baseline’s {error}. A high skill over the mean therefore says little about a new model."
  moderate: "The strongest baseline removes {share} of the mean baseline’s {error}. A new model is credited only with what it removes from the rest."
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
  same: "On “{test_set}”, {baseline} remains the strongest baseline."
  other: "On “{test_set}”, the strongest baseline is no longer the one on “{first}”, but {baseline}."
  holds: "{name:^} survives the change, moving from {before} to {after} (rank {rank}, then {new_rank}, of {count})."
  worse: "{name:^} deteriorates from {before} to {after} (rank {rank}, then {new_rank}, of {count})."
  better: "{name:^} improves from {before} to {after} (rank {rank}, then {new_rank}, of {count})."
design:
  task: "The task is to forecast “{target}” over “{time}”."
  task@regression: "The task is to predict “{target}”, a number."
  task@classification: "The task is to classify “{target}”, whose classes are {classes}."
  positive: "The positive class is {label}."
  unit: "The independent unit is given by the column “{unit}”, and the data holds {count:unit|units}."
  no_unit: The data is a single series.
  no_unit@table: "Each of the {count} rows is treated as an independent unit."
  static: "Features that are constant per series: {names}."
  static@table: "The features are {names}."
  past: "Features seen up to the origin only: {names}."
  future: "Features known ahead: {names}."
  season: "A season lasts {count} steps."
  transform: "The baselines model the {transform} of the target, and their predictions are transformed back."
  unnamed: "Rows labelled {labels} are left out, since the split does not name them."
  missing_target: "Left out for lack of a target: {count:row|rows}."
  excluded: "The spec leaves out {count:unit|units}."
  excluded_named: "The spec leaves out {count:unit|units}: {names}."
split:
  set: "{name} ({units:unit|units})"
  one_set: "{units:other unit|other units}"
  units: "Whole units are held out: models are trained on {training:unit|units} and tested on {tested}."
  fraction: "Whole units are held out at random: models are trained on {training:unit|units} and tested on {tested}."
  folds: "Models are cross-validated over {folds} random folds of whole units."
  own_folds: "Models are cross-validated over {folds} given folds of whole units."
  time: "The split is in time only: each series is forecast from its own past."
  column_time: "The split is in time only: the data marks where each series’ test period starts."
  last: Only the last row of each test unit is scored.
  cutoff: "A test series is observed up to {time} {cutoff}, and its later rows are scored."
  cutoff_horizon: "A test series is observed up to {time} {cutoff}, and scored over the next {horizon:step|steps}."
  last_steps: "Each test series is scored over its last {horizon:step|steps}."
  typical: "The median horizon is {horizon:step|steps}."
  until: "Scoring ends at {time} {until}."
  rolling: "Forecasts are made from {origins} rolling origins, {horizon:step|steps} ahead."
  refit_each: Baselines are refitted at every origin.
  refits: "Every forecast uses its series’ history up to the origin; baselines that learn across origins are refitted {count} times."
  dated: No fit across series uses anything dated after the origin.
  cohorts: "Series end at different dates, so tuning is repeated for {count} groups of them."
  no_history: "Not scored, for lack of any observation before the origin: {count:series|series}."
  given: "Each test series is forecast {horizon:step|steps} ahead, from the origin in the predictions."
scoring:
  lower: lower is better
  higher: higher is better
  per_unit: "The metric is the {metric}; {better}. It is computed for each test unit, and then averaged over units:"
  pooled: "The metric is the {metric}; {better}. It is computed over all scored rows together:"
  within_folds: "The metric is the {metric}; {better}. It is computed within each fold, and then averaged over folds:"
symbols:
  plain: Here y is the observed value, f the prediction, and the sum runs over the n rows scored.
  mase: "Here y is the observed value, f the prediction, n the number of rows scored, and s the mean absolute lag-{season} difference of the series’ history."
  binary: Here p is the predicted probability of the positive class, y is 1 for that class and 0 otherwise, and n is the number of rows scored.
  probability: Here y is the true class, p the predicted probability of a class, and n the number of rows scored.
  counts: Here TP, FP and FN count the true positives, false positives and false negatives of each of the C classes.
  auroc: The two probabilities are those predicted for a random positive and a random negative row. With more than two classes, each is set against the rest and the results are averaged.
  transformed: "Both are taken on the {transform} scale."
  scaled: "The target is multiplied by {scale} first."
  undefined: "On “{test_set}”, the {metric} is undefined for {rows:row|rows} (including {units:whole unit|whole units}), which are left out for every model."
tuning:
  none: No baseline was tuned in this study.
  impossible: The training data is too small to validate on, so the strong baselines use preset settings.
  budget: "Each strong baseline was allowed {budget:trial|trials}; a smaller search space was searched whole."
  unit_folds: "All were validated on the same {folds} folds of whole training units."
  declared: "All were validated on the same {units:declared validation unit|declared validation units}."
  declared_rows: All were validated on the rows that the data marks for validation.
  windows: "All were validated on the same {folds:window|windows} at the end of the training history, forecasting {horizon:step|steps} ahead."
  sampled: "Validation used {units} of the {of} available units."
  refit: The best setting was then refitted on all training data. Test data tuned nothing.
  per_fold: Tuning was repeated within each fold’s training data, so a fold’s test data tuned nothing.
  measured: Baselines, as measured
  as_declared: Supplied models, as declared (not verified)
  undeclared: no budget declared
  exhausted: "{count} (all)"
  size: "{count}"
  commonest: "{settings} (in {count} of {total} folds)"
  supplied: "This does not cover {names}, whose predictions were supplied and whose tuning was not verified."
methods:
  simple: "{count:simple baseline|simple baselines} ({names})"
  strong: "{count:strong baseline|strong baselines} ({names})"
  compared: "We compared {candidates} with {groups}, using baselines-report {version}."
  evaluated: "We evaluated {groups}, using baselines-report {version}."
  sklearn: The learned baselines use scikit-learn (Pedregosa et al., 2011).
  metric: "All models were scored on the same rows by the {metric}, computed per unit and averaged over units."
  metric_pooled: "All models were scored on the same rows by the {metric}, pooled over rows."
  mase: Errors were scaled as in Hyndman and Koehler (2006).
  interval: "We report {level} Student’s t intervals for the paired differences, widened on the skewed side by the Cornish–Fisher term (adapted from Johnson, 1978)."
  jackknife: As the metric is pooled, the intervals use delete-one jackknife pseudo-values.
  batches: As there are fewer than six units, the intervals use six contiguous batch means over time.
  folds: Their half-widths were multiplied by √2, since folds share training data.
  seeds: They include the variation between training seeds.
  guarded: A win required the interval to favour the candidate against every baseline (an intersection–union test; Berger, 1982). A loss required it to favour any one baseline, after a Bonferroni correction for their number.
  claims: "Both levels were further divided by the {count} candidates."
  chapter: "The verdict rests on a {level} percentile bootstrap interval (Efron, 1979; {count} resamples of whole units) of the paired difference from the baseline with the best test score."
column:
  rows_kind: Rows
  rows: Count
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
count:
  read: Read from the data
  footer: Below the table, with no time
  excluded: In excluded units
  unnamed: Outside the named split
  missing_target: With no target
  training: For training and validation
  unscored: In test units, as history or beyond the scored window
  unscored@history: History of test units, or beyond the scored window
  unscored@table: In test units, but not scored
  unscored_mixed: History, or beyond the scored window
  unscored_mixed@table: Not scored
  scored: Scored
  in_set: "Predictions scored in “{name}” ({units:unit|units})"
caption:
  counts: From the rows read to the rows scored.
  baselines: "{metric} of every model on the test data; {better}. † marks the strongest baseline."
  metrics: All metrics. Tuning and the verdict use the first alone.
  budgets: "Tuning budgets: trials used and allowed, settings in the search space (“all”: exhausted), processor seconds, and the best validation score, as {metric}."
  verdicts: "Paired differences in {metric} from the strongest baseline, with {level} intervals before any correction."
  against: "{candidate} against each baseline on the {units:unit|units} of “{test_set}”: differences in {metric}, with {level} intervals before any correction. Skill is the share of the baseline’s loss that the candidate removes."
  checks: Automatic checks.
  failures: Four ways in which a comparison misleads.
  criteria: The pass criteria, and the evidence for each.
  models: Each model’s inputs and settings.
  provenance: Provenance. Inputs are identified by the start of their SHA-256 hash.
model:
  history: history
  training_units: training units
  all_features: all features
  no_inputs: none
  unknown: not declared
  formula: "Formula: {formula}."
  parameters: "Median fitted parameters: {settings}."
  parameters@table: "Fitted parameters: {settings}."
  space: "Search space: {space}."
  fixed: "Fixed: {settings}."
  features: "Uses {names}."
  examples: "Fitted to {count} stretches of the training series."
  examples@table: "Fitted to a sample of {count} rows."
  centres: "The kernel is approximated from {count} centres."
  unadjusted: "{count:series shows|series show} too little season to adjust."
  supplied: Predictions supplied; not fitted here.
  combination: The mean of the strong baselines within 25% of the best validation loss.
  nothing: No settings.
  transform: "Fitted on the {transform} scale."
provenance:
  input: "Input: {name}"
  software: Software
  seed: Seed
  created: Computed on
figure:
  ranked: "Models ranked on the test set “{test_set}” ({units:unit|units}). Bars are {level} intervals of each score; the dashed line marks the strongest baseline. The verdict uses paired differences, so overlapping bars do not imply a tie."
  shortened: "It shows {count} of {total} models."
  test_sets: "Scores on each test set, with models in their order on “{test_set}”. Dashed lines mark each set’s strongest baseline."
  paired: "The {metric} of {candidate} minus that of {baseline}, for each test unit."
  paired_in_time: "The {metric} of {candidate} minus that of {baseline}, through the test period."
  beyond_axis: "The most extreme units lie beyond the axis; the range is {low} to {high}."
  width: "How the half-width of the {level} interval would change with the number of test units, if their spread stayed the same. An interval excludes zero roughly where the curve is below the dashed line."
  tuning: Validation score of each trial. A line that is still improving at the end suggests that a larger budget would help.
  tuning_first: Validation score of each trial, in the first fold. A line that is still improving at the end suggests that a larger budget would help.
  curves: Observed values and forecasts. The vertical line marks the first origin shown.
  scatter: Predicted against observed values; on the diagonal, they agree.
  scatter@classification: The probability that each model gives to a row’s true class; higher is better.
  chosen_by_difference: The typical, best and worst units are those with the median, most and least favourable difference for the candidate.
  chosen_by_error: The typical, best and worst units are those with the median, smallest and largest error.
  sampled: "A sample of {count} rows is drawn."
  by_step: "{metric:^} by the number of steps after the origin, over all test rows at that step."
  by_fold: "{metric:^} in each fold, over all of its rows."
  by_both: "{metric:^} by the number of steps after the origin, and in each fold."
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
  score: "{metric}; {better}"
  score_log: "{metric}, log axis; {better}"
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
check:
  weak-baselines: Complete baselines
  baseline-failed: Working baselines
  unequal-budget: Equal budgets
  search-edge: Wide enough searches
  unequal-inputs: Equal inputs
  split-unverified: Same split
  duplicate-units: Distinct units
  target-in-features: No leaking feature
  too-easy: Not trivially easy
  no-signal: Signal in the inputs
  few-units: Enough units
  dominated-metric: No dominant units
  season-gaps: "Seasons line up"
outcome:
  pass: pass
  warn: warning
  fail: fail
  not_applicable: n/a
finding:
  more: "There are {count} more; results.json lists them."
  no_candidate: There is no candidate.
  types_off: "Baseline types turned off: {baselines}."
  types_missing: "Baseline types that did not run: {baselines}."
  no_physics: No physics baseline ran.
  no_strong: No strong baseline ran.
  all_types: "All five simple types and {count:strong baseline|strong baselines} ran."
  baseline_error: "{baseline:^} failed ({error})."
  all_fallbacks: "{baseline:^} could not make any of the predictions."
  fallbacks: "{baseline:^} used persistence for {count} of {total:forecast|forecasts}."
  fallbacks@table: "{baseline:^} used the mean baseline for {count} of {total:row|rows}."
  trials_failed: "{count:trial|trials} of {baseline} failed ({error})."
  none_failed: No baseline failed.
  untuned: "There was too little training data to tune {baselines}."
  more_trials: "{name} declares {count:trial|trials}; the baselines were allowed {budget}."
  narrow_spaces: "{name} declares {count:trial|trials}, but no baseline used more than {most}."
  undeclared_budget: "No tuning budget is declared for {names}."
  equal_budget: "Baselines were allowed {budget:trial|trials} and used up to {most}; no candidate declares more than {count}."
  on_edge: "The best setting of {baseline} lies on the edge of its grid ({names})."
  no_edge: No best setting of the strongest baseline, or of a custom search, lies on the edge of its grid.
  no_search: No baseline searched more than one setting.
  saw_target: "{name} lists the target among its inputs."
  more_inputs: "{name} saw inputs that the baselines did not: {names}."
  unused_inputs: "{name} saw inputs that no baseline used: {names}."
  fewer_inputs: "The baselines used inputs that {name} did not see: {names}."
  equal_inputs: As declared, candidates and baselines had the same inputs.
  own_split: The split comes from the data or the spec, and predictions were joined to it by key.
  verified_split: The predictions carry the fold labels of the split that was drawn.
  unverified_split: "The split was drawn at random, and nothing shows that {names} used the same one."
  no_held_out: No units are held out.
  too_coarse: The data is too coarse to tell a copied unit from a chance match.
  duplicates: "Test units copy training units in {count:case|cases}, such as {names}."
  distinct: No test unit is an exact copy of a training unit.
  no_features: There is no feature that could leak.
  identifier: "The feature “{name}” looks like an identifier."
  determines: "The feature “{name}” alone accounts for {share} of the target’s variation in training."
  no_leak: No single feature determines the target or looks like an identifier.
  no_simple: No simple baseline ran.
  nearly_perfect: "On “{test_set}”, {baseline} is nearly perfect: it removes {share} of the mean baseline’s loss."
  not_trivial: No simple baseline is nearly perfect.
  no_mean: It needs the mean baseline and one other.
  too_few_to_tell: There are too few units to tell.
  signal: At least one baseline is clearly better than the mean.
  level_with_mean: "On “{test_set}”, no baseline is clearly better than the mean."
  few_series: "“{test_set}” has {count:unit|units}, so its verdict rests on time and covers these series only."
  no_verdict_possible: "“{test_set}” has {count:unit|units}; the guarded rule needs at least 6."
  wide_intervals: "“{test_set}” has only {count:unit|units}."
  enough_units: "Every test set has at least {count:unit|units}."
  bounded_loss: This metric bounds what any one row can contribute.
  score_dominated: "On “{test_set}”, {share} of the strongest baseline’s loss comes from {count} of {total} units."
  difference_dominated: "On “{test_set}”, {share} of the absolute differences for {name} comes from {count} of {total} units."
  spread_out: The largest 5% of units carry at most half of the score and of the difference.
  no_season@table: "A table has no season."
  no_season: "No season is declared."
  even_seasons: "Gaps in time do not shift the season."
  uneven_seasons: "The season counts rows, but {share} of the stretches of {count} rows span an unusual time. This handicaps the seasonal baselines."
remedy:
  types_off: Turn them on, or explain why they do not apply.
  types_missing: The baseline table says what each one needs.
  no_physics: If the field has a formula or a simulator, add it under baselines.physics.
  no_strong: Turn on at least one strong baseline.
  baseline_error: Correct its settings, since the verdict does not cover it.
  all_fallbacks: Check that its settings suit the data.
  fallbacks: Check that its settings suit the data.
  trials_failed: Correct its search space.
  untuned: Provide more training data, or read these as untuned baselines.
  more_trials: Raise or remove tuning.budget.
  narrow_spaces: Give the strong baselines wider search spaces.
  undeclared_budget: Declare it under the candidate’s tuning key.
  on_edge: Extend that baseline’s search beyond the edge.
  saw_target: Train it again without the target.
  more_inputs: Declare them under data, so that the baselines see them too.
  unused_inputs: Turn on ridge, kernel or boosting.
  fewer_inputs: Give both sides the same inputs.
  unverified_split: Train on the output of the split command, and keep its fold column.
  duplicates: Exclude the copies, or keep them on one side of the split.
  identifier: Remove it, unless it is a real measurement.
  determines: Confirm that it is known before the target is.
  nearly_perfect: Look for a leak, or pose a harder task.
  level_with_mean: Look for more informative inputs, or add test units.
  few_series: Add independent units to generalise.
  no_verdict_possible: Add test units, or cross-validate.
  wide_intervals: Add test units, or cross-validate.
  score_dominated: Inspect those units, and consider a relative metric.
  score_dominated@classification: Inspect those units, since they decide the comparison.
  difference_dominated: Inspect those units, and consider a relative metric.
  difference_dominated@classification: Inspect those units, since they decide the comparison.
  uneven_seasons: "Set data.frequency, so that gaps count as steps."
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
  no_tests: No test results were supplied (course.exercise_results).
  tests_passed: "All {count} tests in the supplied JUnit files pass, and they cover both exercises."
  tests_failed: "In the supplied JUnit files, {count:test fails|tests fail} and {passed} pass."
  tests_skipped: "In the supplied JUnit files, {count:test was|tests were} skipped."
  tests_missing: "{passed:test passes|tests pass}, but no test, suite or file is named after {names}."
