metric:
  mql: "MQL"
  wql: "WQL"
  sql: "SQL"
  coverage: "포함률"
metric_long:
  mql: "평균 분위수 손실(MQL)"
  wql: "가중 분위수 손실(WQL)"
  sql: "척도화 분위수 손실(SQL)"
  coverage: "양 끝 분위수 구간의 포함률"
