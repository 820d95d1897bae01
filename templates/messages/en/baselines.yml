# Each baseline's name, what it measures, why it may be absent, and its settings.
# A name is written as it stands in a sentence. A cell, a legend or a list of methods drops its “the”.
name:
  mean: mean
  mean@paper: "the mean"
  mean@classification: class frequencies
  mean@classification@paper: "the class frequencies"
  mean_as_modifier: "mean"
  mean_as_modifier@classification: "class-frequency"
  persistence: persistence
  persistence@table: nearest rows
  persistence@table@paper: "the nearest neighbour"
  persistence@carried: "persistence"
  persistence@carried@paper: "the unchanged input"
  trend: linear trend
  trend@paper: "the linear trend"
  trend@table: one-feature line
  trend@table@paper: "single-feature regression"
  physics: physics formula
  physics@paper: "the domain formula"
  physics@arrays: "physics model"
  physics@arrays@paper: "the physical model"
  lookup: lookup table
  lookup@paper: "the group mean"
  drift: drift
  seasonal: seasonal naive
  seasonal@paper: "the seasonal naive forecast"
  mean_strong: strong mean
  mean_strong@paper: "the tuned constant"
  persistence_strong: strong persistence
  persistence_strong@table: strong nearest rows
  persistence_strong@paper: "tuned smoothing"
  persistence_strong@table@paper: "the tuned nearest neighbours"
  persistence_strong@carried: "strong persistence"
  persistence_strong@carried@paper: "the tuned linear filter"
  trend_strong: strong trend
  trend_strong@table: strong line
  trend_strong@paper: "the tuned trend"
  trend_strong@table@paper: "forward-selection regression"
  physics_strong: strong physics
  physics_strong@paper: "the tuned domain formula"
  physics_strong@arrays: "strong physics"
  physics_strong@arrays@paper: "the tuned physical model"
  lookup_strong: strong lookup
  lookup_strong@paper: "the tuned analogues"
  lookup_strong@table@paper: "the tuned group mean"
  ridge: tuned ridge
  ridge@paper: "tuned ridge regression"
  ridge@table@paper: "the tuned linear model"
  ridge@classification@paper: "tuned logistic regression"
  ridge@regression@paper: "tuned penalised regression"
  kernel: tuned kernel
  kernel@paper: "tuned kernel regression"
  kernel@regression@paper: "tuned kernel regression"
  kernel@table@paper: "the tuned kernel model"
  kernel@classification@paper: "the tuned kernel classifier"
  gaussian_process: "Gaussian process"
  gaussian_process@paper: "the Gaussian process"
  boosting: tuned boosting
  boosting@paper: "tuned gradient boosting"
  combination: combination
  combination@paper: "the baseline ensemble"
  forest: "tuned forest"
  forest@paper: "the tuned forest"
  constant: "best constant"
  constant@paper: "the loss-minimising constant"
  constant_series: "best constant per series"
  constant_series@paper: "the best constant per series"
  ets: "automatic ETS"
  theta: "automatic Theta"
  arima: "automatic ARIMA"
  pretrained: "pretrained model"
  pretrained@paper: "the pretrained model"
  discriminant: "tuned discriminant"
  discriminant@paper: "tuned discriminant analysis"
  pretrained@table: "pretrained encoder"
  pretrained@table@paper: "the pretrained encoder"

measures:
  mean: "No input at all: the mean of the series’ own history."
  mean@peers: "No input at all: the training units’ mean over the scored window."
  mean@regression: "No input at all: the training mean."
  mean@classification: "No input at all: how common each class is in training."
  mean@paper: "The mean of the series’ own history."
  mean@peers@paper: "The training units’ mean over the scored window."
  mean@regression@paper: "The mean of the training targets."
  mean@classification@paper: "The training frequency of each class."
  mean@arrays: "No input at all: the training rows’ mean array."
  mean@arrays@paper: "The mean of the training arrays."
  persistence: "Correlation in time: the latest level, carried forward."
  persistence@table: "Stand-in for persistence. Local similarity: the outcome of the nearest training rows."
  persistence@paper: "The latest level, carried forward."
  persistence@table@paper: "The outcome of the nearest training observation, averaged over any that were equally near."
  persistence@carried: "No change at all: the input that has the target’s shape, as it is."
  persistence@carried@paper: "The input with the target’s shape, taken as the prediction."
  trend: "The local rate of change: a line through the recent past, extended."
  trend@regression: "Stand-in for the linear trend. One linear effect: a line on the best single feature."
  trend@classification: "Stand-in for the linear trend. One linear effect: a logistic fit on the best single feature."
  trend@paper: "A line through the recent past, extended."
  trend@regression@paper: "Linear regression on the one feature with the best linear fit in training."
  trend@classification@paper: "Logistic regression on the one feature with the best linear fit in training."
  trend@items@paper: "Regression on the one descriptor or feature with the best linear fit in training."
  trend@arrays: "Stand-in for the linear trend. One linear effect: a line for each element, all on the best single feature."
  trend@arrays@paper: "Linear regression of each element on the one feature with the best overall fit in training."
  physics: "Domain knowledge: a formula with a few fitted parameters."
  physics@paper: "A formula from domain knowledge, with fitted parameters."
  lookup: "Averages per condition: the series’ own mean at the same point in the season."
  lookup@peers: "Averages per condition: the mean of like training units at the same time."
  lookup@table: "Averages per condition: the training mean within like groups."
  lookup@paper: "The series’ own mean at the same point in the season."
  lookup@peers@paper: "The mean of comparable training units at the same time."
  lookup@table@paper: "The training mean within categories, or within quintiles of numeric features."
  lookup_by: "Averages per condition: the training mean within the declared groups."
  lookup_by@paper: "The training mean within predefined groups."
  drift: "The long-run rate of change: the line from the first observation to the last."
  drift@paper: "The line from the first observation to the last, extended."
  seasonal: "Repetition: the latest season, repeated."
  seasonal@paper: "The latest season, repeated."
  mean_strong: The best constant, with its statistic and window tuned.
  mean_strong@table: "The training mean or median, whichever validated better."
  mean_strong@arrays: "Each element’s training mean or median, whichever validated better overall."
  persistence_strong: The current level once noise is smoothed away.
  persistence_strong@table: Stand-in. Local similarity, with the number of neighbours tuned.
  persistence_strong@table@paper: "The mean outcome of the nearest training observations, shrunk towards the overall mean by a number of pseudo-observations."
  persistence_strong@carried: "Damping, shifts and smoothing: that input through one linear filter, with its radius tuned."
  persistence_strong@carried@paper: "One least-squares convolution of the input with the target’s shape, between the deviations of both from their mean arrays."
  trend_strong: The rate of change, once its window and other settings are tuned.
  trend_strong@table: Stand-in. Linear effects, with the number of features tuned.
  trend_strong@paper: "A line through the recent past, extended, with tuned settings."
  trend_strong@regression@paper: "Linear regression on features chosen by forward selection, with a ridge penalty of 0.000001 for stability."
  trend_strong@classification@paper: "Logistic regression on features chosen by forward selection."
  physics_strong: Domain knowledge at its best, with the formula’s fit tuned.
  physics_strong@paper: "A formula from domain knowledge, with a tuned fitting procedure."
  physics_strong@classification@paper: "Log-odds from a domain formula, with a tuned fitting procedure."
  lookup_strong: The current level, plus the typical change in similar stretches of data.
  lookup_strong@peers: The unit’s own level, plus the training units’ typical change.
  lookup_strong@table: Averages per condition, with the groups and their shrinkage tuned.
  lookup_strong@table@paper: "Means within categories or quantile bins, shrunk towards the overall mean by a number of pseudo-observations."
  ridge: Linear effects of the history and any features, learned across series.
  ridge@table: Linear effects of all features, with a tuned penalty.
  ridge@paper: "A penalised linear model of past values and any features, fitted across series."
  ridge@regression@paper: "Penalised linear regression."
  ridge@classification@paper: "Penalised logistic regression."
  kernel: Smooth non-linear effects of the same inputs.
  kernel@paper: "A penalised linear model of kernel features."
  kernel@classification@paper: "A penalised linear model of kernel features, with a softmax of its scores as the probabilities."
  boosting: Thresholds and interactions, by gradient-boosted trees.
  boosting@paper: "Histogram-based gradient-boosted trees."
  combination: What averaging the best strong baselines adds.
  combination@methods1@paper: "The mean prediction of the strong baselines whose validation loss was at most 1.25 times the lowest."
  combination@paper: "A weighted mean of the strong baselines, with weights chosen on their validation predictions."
  supplied: An existing method, supplied as predictions.
  supplied@paper: "An existing method, evaluated from its predictions."
  own: A further estimator, tuned with the same budget.
  own_untuned: "A further estimator, with fixed settings."
  trained: "The model under test."
  candidate: The model under test.
  candidate@paper: "Evaluated from its predictions."
  forest: "Thresholds and interactions, by averaging many deep trees."
  forest@paper: "A random forest (best split points) or extremely randomised trees (random split points)."
  constant: "No input at all: the one number with the best score on the training data."
  constant@paper: "The constant with the best score on the training data."
  constant_series: "No input at all: the one number with the best score on the series’ own history."
  constant_series@paper: "The constant with the best score on the series’ own history."
  ets: "Level, trend and season by exponential smoothing, with the form chosen per series."
  theta: "A smoothed level plus part of the long-run trend, with the form chosen per series."
  arima: "Linear dependence on earlier values and errors, with the orders chosen per series."
  pretrained: "What a network trained on other series forecasts with no fitting here. Public data may have been in its training set."
  pretrained@paper: "A network pretrained on other series, with no fitting here. Public data may have been in its training set."
  discriminant: "A normal distribution per class, from linear to quadratic discriminant analysis and naive Bayes."
  discriminant@paper: "A normal distribution per class, with each covariance moved towards the pooled one and towards its diagonal."
  pretrained@table: "What a frozen, pretrained network knows: a tuned linear model on its embeddings. Public data may have been in its training set."
  pretrained@table@paper: "A penalised linear model on the embeddings of a frozen, pretrained network. Public data may have been in its training set."
  kernel@items: "Smooth effects of similarity, by kernel ridge regression."
  kernel@items@paper: "Kernel ridge regression on a Gaussian or Laplace function of the dissimilarity between inputs."
  gaussian_process: "Smooth effects, with fitted length scales and noise: the usual emulator of a simulation."
  gaussian_process@paper: "A Gaussian process with a constant, a linear and a stationary kernel, whose length scales were fitted by marginal likelihood."

source:
  mean: None of the simple sources of information helps on its own.
  persistence: This suggests that the latest level carries most of what simple methods can use.
  persistence@table: This suggests that rows with similar features have similar outcomes.
  persistence@carried: "This suggests that the input of the target’s shape carries most of what simple methods can use."
  trend: This suggests that the recent rate of change carries most of what simple methods can use.
  trend@table: This suggests that one feature’s linear effect carries much of the signal.
  physics: This suggests that the formula captures structure that the generic baselines miss.
  physics@arrays: "This suggests that the physics model captures structure that the other simple baselines miss."
  lookup: This suggests that averages under like conditions carry most of what simple methods can use.
  drift: This suggests that the long-run direction carries most of what simple methods can use.
  seasonal: This suggests that seasonal repetition carries most of what simple methods can use.
  constant: "None of the simple sources of information improves on a constant."
  constant_series: "None of the simple sources of information improves on a constant."

absent:
  "off": Turned off in the spec.
  no_formula: "Not supplied. To include it, add baselines.physics.formula to the spec."
  no_predictions: "Not supplied. To include it, add baselines.physics.predictions to the spec."
  no_season: "Not applicable: no season is declared."
  no_conditions: "Not applicable: there is no season, and no group under baselines.lookup.by."
  no_features: "Not applicable: no features are declared."
  nothing_to_tune: "Not applicable: class frequencies have no setting to tune."
  nothing_to_fit: "Not applicable: for arrays, physics can only be supplied, and so has nothing to tune."
  nothing_to_combine: "Not applicable: fewer than two strong baselines were tuned."
  error: "Failed: {error}"
  error@paper: "Could not be fitted."
  all_fallbacks: "Failed: it could not make any of the predictions."
  same_as_mean: "Not applicable: under this metric the mean is the best constant."
  too_wide: "Not applicable: it is fitted only on up to 20 numbers and categories."
  one_series: "Not applicable: there is only one series."
  declared: "Not applicable, for the reason that the spec gives."
  because: "Not applicable, in the authors’ words: “{reason}”"
  only_time: "Not applicable: in a split in time, no training row has the time of a test row."
  no_numbers: "Not applicable: no feature is a number."

model:
  history: history
  history@paper: "past values"
  training_units: training units
  all_features: all features
  no_inputs: none
  in_formula: "see formula"
  unknown: not declared
  unknown@paper: "not recorded"
  formula: "Formula: {formula}."
  parameters: "Median fitted parameters: {settings}."
  parameters@table: "Fitted parameters: {settings}."
  space: "Search space: {space}."
  fixed: "Fixed: {settings}."
  features: "Uses {names}."
  features@paper: "It used {names}."
  examples: "Fitted to {count} stretches of the training series."
  examples@table: "Fitted to {count} training rows."
  centres: "The kernel is approximated from {count} centres."
  centres@paper: "The kernel was approximated from {count} centres."
  unadjusted: "{count:series shows|series show} too little season to adjust."
  supplied: Predictions supplied; not fitted here.
  combination: "A weighted mean of the strong baselines, with weights chosen on their validation predictions."
  combination@methods1: The mean of the strong baselines within 25% of the best validation loss.
  nothing: No settings.
  transform: "Fitted on the {transform} scale."
  in_trials: "During tuning: {settings}."
  stride: "Trials ran 1/{stride} of the iterations at {stride} times the learning rate; the final fit ran them all."
  revision: "Model {model}, revision {revision}."
  longest_history: "It read at most the last {steps} steps of each series."
  clamped: "It gives only the levels from {low} to {high}. A level beyond them got the nearest of these, which handicaps it."
  library: "From {library}, with its defaults."
  estimator: "Estimator: {estimator}."
  encoded_inputs: "It received standardised numbers and one-hot encoded categories."
  own_columns: "It received the features unprocessed."
  kernel: "The kernel was exp(−u) (Gaussian) or exp(−√u) (Laplace), where u is the squared distance divided by the kernel width and by the inputs’ total variance."
  parameters_first: "Fitted parameters, in the first fold: {settings}."

setting:
  width: "kernel width"
  shape: "kernel"
  inputs: "input scale"
  weighting: "features scaled by importance"
  penalty: "type of penalty"
  splits: "split points"
  categories: "coding of categories"
  subsample: "share of rows per tree"
  repeats: "runs averaged"
  stride: "iterations per tree"
  max_bins: "bins per input (at most)"
  period: "seasonal period"
  examples: "training examples at most"
  calendar: "calendar inputs"
  alpha: "penalty"
  C: "inverse penalty strength"
  gamma: "kernel coefficient"
  n_components: "kernel centres (at most)"
  learning_rate: "learning rate"
  max_leaf_nodes: "leaves per tree"
  min_samples_leaf: "minimum leaf size"
  max_iter: "iterations"
  n_estimators: "trees"
  max_features: "share of features per split"
  max_depth: "maximum depth"
  l2_regularization: "L2 penalty"
  class_weight: "class weights"
  window: "window"
  anchor: "observations for the level"
  neighbours: "neighbours"
  shrinkage: "shrinkage"
  features: "number of features"
  bins: "bins"
  statistic: "statistic"
  smoothing: "smoothing"
  damping: "damping"
  drift: "share of the slope"
  loss: "loss"
  lags: "lags"
  scale: "scaling"
  origins: "training origins"
  seasonality: "seasonality"
  memory: "seasonal memory"
  target: "target form"
  view: "representation"
  components: "principal components"
  predicts: "quantity modelled"
  radius: "filter radius"
  boundary: "boundary"
  scale_examples: "examples for the length scales at most"
  numbered: "numbers that name groups"
  pooling: "share of pooled covariance"

value:
  all: "all"
  half: "half of the history"
  none: "none"
  max_depth.none: "unlimited"
  gamma.scale: "1 / total input variance"
  loss.log: "log loss"
  brier: "Brier score"
  huber: "Huber"
  squared: "squared error"
  absolute: "absolute error"
  mean: "mean"
  median: "median"
  raw: "original"
  log: "logarithmic"
  l1: "L1"
  l2: "L2"
  gaussian: "Gaussian"
  laplace: "Laplace"
  matern52: "Matérn 5/2"
  matern32: "Matérn 3/2"
  predicts.state: "the target"
  predicts.change: "its change from the input"
  clip: "edge values repeated"
  wrap: "periodic"
  weighting.none: "no"
  weighting.relevance: "yes"
  best: "best"
  random: "random"
  sqrt: "square root of their number"
  native: "unordered"
  ordered: "ordered by mean outcome"
  balanced: "balanced"
  additive: "additive"
  multiplicative: "multiplicative"
  auto: "automatic"
  view.all: "descriptors and structure"
  descriptors: "descriptors"
  structure: "structure"
  categories: "also as categories"
  numbers: "as numbers"
