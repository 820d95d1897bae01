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
