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
check:
  crossed-quantiles: "분위수 순서"
finding:
  crossed: "{name}의 분위수는 예측 {total}개 중 {count}개에서 순서가 뒤바뀌어 있으며, 주어진 그대로 채점했다."
  in_order: "제공된 분위수에 순서가 뒤바뀐 것은 없다."
remedy:
  crossed: "행마다 분위수를 정렬한다. 정렬로 손실이 나빠지지는 않는다."
symbols:
  quantiles: "여기서 y는 관측값, q는 수준 집합 P의 각 수준 p에서 예측한 분위수, n은 채점한 행의 수이다."
  scaled_quantiles: "여기서 y는 관측값, q는 수준 집합 P의 각 수준 p에서 예측한 분위수, n은 채점한 행의 수이다. s는 시계열 이력에서 시차 {season}의 절대 차분 평균이다."
