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
