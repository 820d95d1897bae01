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
  trivial-candidate: "Not a constant"
  test-shift: "Test like training"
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
  constant: "{name} predicts one constant for every row."
  constant_per_series: "{name} predicts one constant for each series."
  not_constant: "No candidate predicts a constant."
  no_shift: "The test targets do not differ clearly from the training targets."
  level_jump: "On “{test_set}”, {share} of the series move to a level that their history does not suggest."
  higher_level: "On “{test_set}”, the targets are clearly higher than in training."
  lower_level: "On “{test_set}”, the targets are clearly lower than in training."
  class_shift: "On “{test_set}”, the classes’ shares differ from those in training by {share} of the rows."
  unseen_classes: "“{test_set}” holds classes that the baselines never saw in training: {names}."
  no_inputs: "{name} used inputs, and no baseline had any."
  trained_here: "The split is verified: the toolkit itself trained {names} on each fold’s training rows alone."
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
  constant: "Check that these are the intended predictions."
  constant_per_series: "Check that these are the intended predictions."
  level_jump: "If the shift is not intended, correct the split. If it is, confirm that the candidate was not told of it."
  higher_level: "If the shift is not intended, correct the split. If it is, confirm that the candidate was not told of it."
  lower_level: "If the shift is not intended, correct the split. If it is, confirm that the candidate was not told of it."
  class_shift: "If the shift is not intended, correct the split. If it is, confirm that the candidate was not told of it."
  unseen_classes: "Split so that every class occurs in training."
  no_inputs: "List the candidate’s inputs under data.features."
caveat:
  sentence: "{verdict}, but {caveats}."
  trivial-candidate: "its predictions are a mere constant"
  constant_per_series: "its predictions are a mere constant for each series"
  test-shift: "the test targets differ clearly from the training targets"
  weak-baselines: "no baseline had any of its inputs"
