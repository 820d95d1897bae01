metric:
  mql: "MQL"
  wql: "WQL"
  sql: "SQL"
  coverage: "coverage"
metric_long:
  mql: "mean quantile loss (MQL)"
  wql: "weighted quantile loss (WQL)"
  sql: "scaled quantile loss (SQL)"
  coverage: "coverage of the outermost quantiles"
check:
  crossed-quantiles: "Quantiles in order"
finding:
  crossed: "The quantiles of {name} cross in {count} of {total:prediction|predictions}, and are scored as given."
  in_order: "No supplied quantiles cross."
remedy:
  crossed: "Sort each row’s quantiles, which never worsens the loss."
symbols:
  quantiles: "Here y is the observed value, q its predicted quantile at each level p of the set P, and n the number of rows scored."
  scaled_quantiles: "Here y is the observed value, q its predicted quantile at each level p of the set P, and n the number of rows scored. The scale s is the mean absolute lag-{season} difference of the series’ history."
methods:
  quantiles: "The quantile levels were {levels}. A baseline without quantiles of its own took them from its validation errors, scaled by series and by step ahead."
figure:
  fans: "Observed values and forecasts, one model to a row. Lines are medians, and bands run between matching quantiles, from {low} to {high} at the widest. The vertical line marks the first origin shown."
  calibration: "Observed against nominal coverage, over all test rows: of each quantile, and of each central interval. A calibrated model follows the diagonal; intervals below it are too narrow."
alt:
  calibration: "Observed coverage against nominal coverage, with the diagonal for comparison."
report:
  see_calibration: "{figure} shows how well the quantiles are calibrated."
axis:
  level: "Quantile level"
  share_below: "Share of targets at or below"
  nominal: "Nominal coverage of the interval"
  covered: "Observed coverage"
