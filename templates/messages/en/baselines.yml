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
  forest: "tuned forest"
  constant: "best constant"
  constant_series: "best constant per series"
  ets: "automatic ETS"
  theta: "automatic Theta"
  arima: "automatic ARIMA"
  pretrained: "pretrained model"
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
  mean_strong@table: "The training mean or median, whichever validated better."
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
  forest: "Thresholds and interactions, by averaging many deep trees."
  constant: "No input at all: the one number with the best score on the training data."
  constant_series: "No input at all: the one number with the best score on the series’ own history."
  ets: "Level, trend and season by exponential smoothing, with the form chosen per series."
  theta: "A smoothed level plus part of the long-run trend, with the form chosen per series."
  arima: "Linear dependence on earlier values and errors, with the orders chosen per series."
  pretrained: "What a network trained on other series forecasts with no fitting here. Public data may have been in its training set."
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
  same_as_mean: "Not applicable: under this metric the mean is the best constant."
  one_series: "Not applicable: there is only one series."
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
  constant: "None of the simple sources of information improves on a constant."
  constant_series: "None of the simple sources of information improves on a constant."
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
  examples@table: "Fitted to {count} training rows."
  centres: "The kernel is approximated from {count} centres."
  unadjusted: "{count:series shows|series show} too little season to adjust."
  supplied: Predictions supplied; not fitted here.
  combination@methods1: The mean of the strong baselines within 25% of the best validation loss.
  nothing: No settings.
  transform: "Fitted on the {transform} scale."
  combination: "A weighted mean of the strong baselines, with weights chosen on their validation predictions."
  in_trials: "During tuning: {settings}."
  revision: "Model {model}, revision {revision}."
  library: "From {library}, with its defaults."
  estimator: "Estimator: {estimator}."
  kernel: "The kernel was exp(−u) (Gaussian) or exp(−√u) (Laplace), where u is the squared distance divided by the kernel width and by the inputs’ total variance."
tuning:
  path: "For the penalised linear and kernel models and for boosting, one trial scored all penalties or all numbers of iterations at once; grid sizes do not count these."
  cut_short: "To save time, the settings of {names} were validated in small groups, fold by fold. After at least 250 predictions, only the better half of a group (at least two settings) went on, less any that were more than 6% worse than the best so far. This ended {count} of their {total:trial|trials} early."
  automatic: "No search or validation data were used for {names}."
  per_series: "Form chosen for each series from its own history"
  zero_shot: "Not fitted"
  trained: "Candidates, trained on the same folds"
methods:
  trained: "The same program trained {names} on the training rows of each fold, so the split is verified."
design:
  further_seasons: "Further seasons last {counts} steps."
setting:
  width: "kernel width"
  shape: "kernel"
  inputs: "input scale"
  weighting: "feature weighting"
  penalty: "type of penalty"
  splits: "split points"
  categories: "coding of categories"
  subsample: "share of rows per tree"
  repeats: "runs averaged"
  period: "seasonal period"
  examples: "training examples at most"
  calendar: "calendar inputs"
