name:
  mean: 평균
  mean@classification: 클래스 빈도
  persistence: 최근값
  persistence@table: 최근접 행
  trend: 선형 추세
  trend@table: 단일 특징 직선
  physics: 물리식
  lookup: 룩업 테이블
  drift: 드리프트
  seasonal: 계절 반복
  mean_strong: 강한 평균
  persistence_strong: 강한 최근값
  persistence_strong@table: 강한 최근접 행
  trend_strong: 강한 추세
  trend_strong@table: 강한 직선
  physics_strong: 강한 물리식
  lookup_strong: 강한 룩업 테이블
  ridge: 튜닝한 릿지
  kernel: 튜닝한 커널
  boosting: 튜닝한 부스팅
  combination: 결합
  forest: "튜닝한 포레스트"
  constant: "최적 상수"
  constant_series: "시계열별 최적 상수"
  ets: "자동 ETS"
  theta: "자동 Theta"
  arima: "자동 ARIMA"
  pretrained: "사전학습 모델"
measures:
  mean: "입력 없이 얻는 성능: 그 시계열의 과거 평균."
  mean@peers: "입력 없이 얻는 성능: 채점 구간에서 학습 단위들의 평균."
  mean@regression: "입력 없이 얻는 성능: 학습 데이터의 평균."
  mean@classification: "입력 없이 얻는 성능: 학습 데이터의 클래스별 빈도(평균 baseline)."
  persistence: "시간적 상관: 가장 최근의 수준을 그대로 이어 간다."
  persistence@table: "최근값의 대용. 국소적 유사성: 가장 가까운 학습 행의 결과."
  trend: "국소적 변화율: 최근 구간에 맞춘 직선을 연장한다."
  trend@regression: "선형 추세의 대용. 선형 효과 하나: 가장 좋은 특징 하나에 맞춘 직선."
  trend@classification: "선형 추세의 대용. 선형 효과 하나: 가장 좋은 특징 하나에 맞춘 로지스틱 회귀."
  physics: "도메인 지식: 소수의 매개변수만 맞춘 식."
  lookup: "조건별 평균: 주기의 같은 위치에서 그 시계열이 보인 평균."
  lookup@peers: "조건별 평균: 조건이 같은 학습 단위들의 같은 시점 평균."
  lookup@table: "조건별 평균: 조건이 같은 그룹의 학습 평균."
  lookup_by: "조건별 평균: 지정한 그룹의 학습 평균."
  drift: "장기 변화율: 첫 관측과 마지막 관측을 잇는 직선."
  seasonal: "반복성: 가장 최근 주기를 되풀이한다."
  mean_strong: 통계량과 구간을 튜닝한 최선의 상수.
  mean_strong@table: "평균과 중앙값 가운데 검증에서 더 나은 상수."
  persistence_strong: 잡음을 평활한 뒤의 현재 수준.
  persistence_strong@table: 대용. 이웃 수를 튜닝한 국소적 유사성.
  trend_strong: 구간 등의 설정을 튜닝한 변화율.
  trend_strong@table: 대용. 특징 수를 튜닝한 선형 효과.
  physics_strong: 식의 적합 방식까지 튜닝한 도메인 지식.
  lookup_strong: 현재 수준에, 비슷한 구간에서 나타난 전형적인 변화를 더한 값.
  lookup_strong@peers: 그 단위의 현재 수준에 학습 단위들의 전형적인 변화를 더한 값.
  lookup_strong@table: 그룹과 수축 정도를 튜닝한 조건별 평균.
  ridge: 여러 시계열에서 함께 학습한, 과거 값과 특징의 선형 효과.
  ridge@table: 규제 강도를 튜닝한, 모든 특징의 선형 효과.
  kernel: 같은 입력의 매끄러운 비선형 효과.
  boosting: 그래디언트 부스팅 트리로 잡는 문턱 효과와 상호작용.
  combination: 상위의 강한 baseline들을 평균해서 얻는 이득.
  supplied: 예측값으로 제공된 기존 방법.
  own: 같은 예산으로 튜닝한 추가 추정기.
  candidate: 평가 대상 모델.
  forest: "깊은 트리 여러 개의 평균으로 포착한 임계값과 상호작용."
  constant: "입력 없음: 학습 데이터에서 점수가 가장 좋은 하나의 값."
  constant_series: "입력 없음: 해당 시계열의 이력에서 점수가 가장 좋은 하나의 값."
  ets: "지수 평활로 추정한 수준, 추세, 계절. 형태는 시계열마다 선택."
  theta: "평활한 수준에 장기 추세의 일부를 더한 값. 형태는 시계열마다 선택."
  arima: "이전 값과 오차에 대한 선형 의존. 차수는 시계열마다 선택."
  pretrained: "다른 시계열로 학습한 신경망이 추가 학습 없이 내는 예측. 공개 데이터는 그 학습 데이터에 포함되었을 수 있다."
absent:
  "off": 명세에서 껐다.
  no_formula: "제공되지 않음. 포함하려면 명세에 baselines.physics.formula 항목을 추가한다."
  no_predictions: "제공되지 않음. 포함하려면 명세에 baselines.physics.predictions 항목을 추가한다."
  no_season: "해당 없음: 주기를 지정하지 않았다."
  no_conditions: "해당 없음: 주기가 없고, baselines.lookup.by 항목에 지정한 그룹도 없다."
  no_features: "해당 없음: 지정한 특징이 없다."
  nothing_to_tune: "해당 없음: 클래스 빈도에는 튜닝할 설정이 없다."
  nothing_to_combine: "해당 없음: 튜닝한 강한 baseline이 둘 미만이다."
  error: "실패: {error}"
  all_fallbacks: "실패: 예측을 하나도 내지 못했다."
  same_as_mean: "해당 없음: 이 지표에서는 평균이 최적 상수이다."
  one_series: "해당 없음: 시계열이 하나뿐이다."
source:
  mean: 단순한 정보 가운데 혼자서 도움이 되는 것은 없다.
  persistence: 단순한 방법이 쓸 수 있는 정보는 대부분 최근 수준에 담겨 있음을 시사한다.
  persistence@table: 특징이 비슷한 행은 결과도 비슷함을 시사한다.
  trend: 단순한 방법이 쓸 수 있는 정보는 대부분 최근 변화율에 담겨 있음을 시사한다.
  trend@table: 신호의 상당 부분이 특징 하나의 선형 효과에 담겨 있음을 시사한다.
  physics: 범용 baseline이 놓치는 구조를 물리식이 포착함을 시사한다.
  lookup: 단순한 방법이 쓸 수 있는 정보는 대부분 같은 조건의 평균에 담겨 있음을 시사한다.
  drift: 단순한 방법이 쓸 수 있는 정보는 대부분 장기적인 방향에 담겨 있음을 시사한다.
  seasonal: 단순한 방법이 쓸 수 있는 정보는 대부분 주기적 반복에 담겨 있음을 시사한다.
  constant: "단순한 정보원 가운데 상수보다 나은 것은 없다."
  constant_series: "단순한 정보원 가운데 상수보다 나은 것은 없다."
model:
  history: 이력
  training_units: 학습 단위
  all_features: 모든 특징
  no_inputs: 없음
  unknown: 밝히지 않음
  formula: "식: {formula}."
  parameters: "적합한 매개변수의 중앙값: {settings}."
  parameters@table: "적합한 매개변수: {settings}."
  space: "탐색 공간: {space}."
  fixed: "고정: {settings}."
  features: "사용한 특징: {names}."
  examples: "학습 시계열의 구간 {count}개로 적합했다."
  examples@table: "학습 행 {count}개로 적합했다."
  centres: "커널은 중심점 {count}개로 근사했다."
  unadjusted: "시계열 {count}개는 계절성이 약해 조정하지 않았다."
  supplied: 예측값이 제공되었으며, 여기서 적합하지 않았다.
  combination@methods1: 검증 손실이 최선의 25% 이내인 강한 baseline들의 평균.
  nothing: 설정 없음.
  transform: "{transform} 척도에서 적합했다."
  combination: "검증 예측으로 가중치를 정한, 강한 baseline들의 가중 평균."
  in_trials: "튜닝 중: {settings}."
  revision: "모델 {model}, 리비전 {revision}."
  library: "{library}의 기본 설정 사용."
  estimator: "추정기: {estimator}."
  kernel: "커널은 exp(−u)(가우스) 또는 exp(−√u)(라플라스)이며, u는 거리의 제곱을 커널 폭과 입력의 총분산으로 나눈 값이다."
tuning:
  path: "규제 선형 모델, 커널 모델, 부스팅에서는 한 번의 시도로 모든 규제 강도 또는 모든 반복 횟수를 함께 평가했으며, 이 값들은 설정 수에 세지 않았다."
  cut_short: "시간을 줄이기 위해 {names} 모델의 설정은 몇 개씩 묶어 폴드마다 검증했다. 250개 이상을 예측한 뒤에는 묶음의 상위 절반(적어도 2개)만 남기되, 그때까지 가장 좋은 설정보다 6% 넘게 나쁜 것은 제외했다. 이 모델들의 시도 {total}회 중 {count}회가 이렇게 중단되었다."
  automatic: "다음 baseline에는 탐색이나 검증 데이터를 쓰지 않았다: {names}."
  per_series: "시계열마다 자체 이력으로 형태를 선택"
  zero_shot: "학습하지 않음"
  trained: "같은 fold에서 학습한 후보"
methods:
  trained: "다음 모델은 같은 프로그램이 각 fold의 학습 행만으로 학습했으므로 분할이 검증되었다: {names}."
design:
  further_seasons: "그 밖의 계절 주기(단계 수): {counts}."
setting:
  width: "커널 폭"
  shape: "커널"
  inputs: "입력 척도"
  weighting: "특징 가중"
  penalty: "규제 종류"
  splits: "분기점"
  categories: "범주 부호화"
  subsample: "트리당 행 비율"
  repeats: "평균한 실행 수"
  period: "계절 주기"
  examples: "최대 학습 예제 수"
  calendar: "달력 입력"
