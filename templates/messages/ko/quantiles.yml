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
methods:
  quantiles: "분위수 수준은 {levels}이다. 자체 분위수가 없는 baseline은 시계열과 예측 단계별로 척도를 맞춘 검증 오차에서 분위수를 얻었다."
figure:
  fans: "관측값과 예측. 행마다 한 모델이다. 선은 중앙값이고 띠는 짝이 되는 분위수 사이이며, 가장 넓은 띠는 {low}부터 {high}까지이다. 세로선은 표시한 첫 기점이다."
  calibration: "전체 시험 행에서 본 명목 포함률 대 관측 포함률: 각 분위수와 각 중앙 구간. 보정이 잘된 모델은 대각선을 따르며, 구간이 대각선 아래이면 너무 좁은 것이다."
alt:
  calibration: "명목 포함률 대 관측 포함률과 비교용 대각선."
report:
  see_calibration: "{figure}에 분위수의 보정 정도를 보였다."
axis:
  level: "분위수 수준"
  share_below: "분위수 이하인 목표값의 비율"
  nominal: "구간의 명목 포함률"
  covered: "관측 포함률"
