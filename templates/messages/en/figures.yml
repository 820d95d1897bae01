# Figures' captions, alternative texts, axes and legends.
figure:
  ranked: "Models ranked on {where} ({units:unit|units}). Bars are {level} intervals of each score; the dashed line marks the strongest baseline. Comparisons are paired, so overlapping bars do not imply a tie."
  shortened: "It shows {count} of {total} models."
  test_sets: "Scores on each test set, with models in their order on “{test_set}”. Bars are {level} intervals; dashed lines mark each set’s strongest baseline."
  paired: "The {metric} of {candidate} minus that of {baseline}, for each test unit."
  paired_in_time: "The {metric} of {candidate} minus that of {baseline}, through the test period."
  beyond_axis: "The most extreme units lie beyond the axis; the range is {low} to {high}."
  width: "How the half-width of the {level} interval would change with the number of test units, if their spread stayed the same. An interval excludes zero roughly where the curve is below the dashed line."
  tuning: "Validation score of each completed trial."
  tuning_first: "Validation score of each completed trial, in the first fold."
  curves: "Observed values and forecasts. The vertical line marks where the forecasts start."
  array_curves: "Observed and predicted {target} (top), and each prediction minus the observed value (bottom)."
  array_maps: "Observed and predicted {target} (left), and each prediction minus the observed value (right). Maps above one colour bar share its scale; the first axis runs down."
  median_and_worst: "The units are those on which {name} had its median and its worst score."
  worst_row: "Of a unit’s arrays, the one with the largest mean absolute error is drawn."
  middle_slice: "It shows the middle slice, {index}."
  thinned: "The grid is thinned for drawing."
  masked: "Elements that are missing in the target are not drawn."
  scatter: Predicted against observed values; on the diagonal, they agree.
  scatter@classification: The probability that each model gives to a row’s true class; higher is better.
  scatter@classification@paper: "The probability that each model gave to the true class of each observation; higher is better."
  chosen_by_difference: The typical, best and worst units are those with the median, most and least favourable difference for the candidate.
  chosen_by_error: The typical, best and worst units are those with the median, smallest and largest error.
  sampled: "A sample of {count} rows is drawn."
  sampled@scores: "A sample of {count:unit|units} is drawn."
  by_step: "{metric:^} by the number of steps after the origin, over all test rows at that step."
  by_fold: "{metric:^} in each fold, over all of its rows."
  by_both: "{metric:^} by the number of steps after the origin, and in each fold."
  first_sets: "It shows the first {count} test sets."
  from_set: "It shows {where}."
  over_seeds: "The candidate’s values are means over its training seeds."
  over_seeds@scores: "The values are means over repeated samples."
  cut_off: "A bar with an arrow goes beyond the axis."
  fans: "Observed values and forecasts, one model to a row. Lines are medians, and bands run between matching quantiles, from {low} to {high} at the widest. The vertical line marks the first origin shown."
  calibration: "Observed against nominal coverage, over all test rows: of each quantile, and of each central interval. A calibrated model follows the diagonal; intervals below it are too narrow."
  ablations: "The {metric} of each ablation minus that of its full model, with {level} intervals; {better}."
  subgroups: "The {metric} of {candidate} minus that of {baseline} by subgroup (number of units), with {level} intervals; {better}."
  open_marker: "An open marker has too few data for an interval."
  horizons: "The {metric} of {candidate} minus that of {baseline} by horizon; {better}. The band is the {level} interval at each step that has one."
  suite_top: "Top: {candidate} in each study; the interval of its paired difference was divided by the strongest baseline’s {error}, and added to 1."
  suite: "All models: markers are geometric means over studies (circles: simple baselines; squares: strong baselines; diamonds: candidates). Left of the dashed line, a model is ahead of the strongest baseline."
  suite@scores: "All models: markers are geometric means over studies (squares: baselines; diamonds: candidates). Left of the dashed line, a model is ahead of the strongest baseline."
  suite_bars: "Bars are {level} intervals that are not adjusted for multiple comparisons; one with an arrow goes beyond the axis."
  suite_missing: "An asterisk marks a model that lacks some studies."
  agreement: "The {metric} of {candidate} against that of {baseline}, for each unit; on the diagonal, they agree."
  distribution: "The {metric} of {baseline} on each unit."
  pairs: "Every pair of candidates, numbered from the best score. In a dark cell, the row’s model is significantly ahead of the column’s after Holm’s adjustment; pairs.csv gives the intervals."
  pair_numbers: "Numbers are the row’s {metric} minus the column’s."
  marker_size: "A larger marker stands for more units."

alt:
  ranked: "Dot plot of {count} models with intervals, ranked from the best score, {best}, to the worst, {worst}."
  test_sets: "Dot plots of every model’s score on {count} test sets, side by side."
  paired: "Sorted differences per unit. The candidate is better on {won} of {units}."
  paired_in_time: The differences between the candidate and the strongest baseline, in time order.
  width: "A falling curve of interval width against the number of units, with this study marked at {units}."
  tuning: "Validation scores by trial for {count:strong baseline|strong baselines}."
  curves: "Observed values and forecasts over time for {count:test unit|test units}."
  array_curves: "Observed and predicted curves, with their errors beneath."
  array_maps: "Colour maps of observed and predicted fields, with maps of their errors beside them."
  scatter: Scatter plots of predictions against what was observed, with example units marked.
  by_step: Line chart of the score by steps ahead.
  by_fold: Dot plot of the score in each fold.
  by_both: The score by steps ahead, and in each fold.
  calibration: "Observed coverage against nominal coverage, with the diagonal for comparison."
  suite: "Dot plots of each model’s {error} relative to the strongest baseline, over {count:study|studies}."
  ablations: "Differences from the full model, with intervals, for {count:ablation|ablations}."
  subgroups: "Differences from the strongest baseline, with intervals, in {count:subgroup|subgroups}."
  horizons: "Line chart of the difference from the strongest baseline, by steps ahead."
  agreement: "Scatter plot of the candidate’s scores against the strongest baseline’s."
  distribution: "Histogram of the strongest baseline’s scores."
  pairs: "A triangular grid that marks which of {count} candidates differ from which."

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
  element: "Position in the array"
  error: "Error"
  by_step: Steps after the origin
  by_fold: Fold
  level: "Quantile level"
  share_below: "Share of targets at or below"
  nominal: "Nominal coverage of the interval"
  covered: "Observed coverage"
  ratio: "{error:^} relative to the study’s strongest baseline, log axis; lower is better"
  all_models: "All models"

legend:
  candidate_better: Candidate better
  candidate_better@paper: "Candidate better"
  baseline_better: Baseline better or equal
  baseline_better@paper: "Baseline better or equal"
  mean_difference: "Mean and {level} interval"
  projected: Projected half-width
  this_study: This study
  observed_gap: Observed difference
  trial: Trial
  best_so_far: Best so far
  observed: Observed
  error_of: "Error: {name}"
  one_study: "one study"
  clear: "Row ahead of column"
  open: "Not told apart"

example:
  typical: Typical
  median: "Median"
  best: Best
  worst: Worst
  only: Test unit
  named: "{kind}: {unit}"
