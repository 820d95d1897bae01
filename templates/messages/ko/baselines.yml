# Each baseline's name, what it measures, why it may be absent, and its settings.
name:
  mean: 평균
  mean@paper: "평균"
  mean@classification: 클래스 빈도
  mean@classification@paper: "클래스 빈도"
  mean_as_modifier: "평균"
  mean_as_modifier@classification: "클래스 빈도"
  persistence: 최근값
  persistence@table: 최근접 행
  persistence@table@paper: "최근접 이웃"
  persistence@carried: "입력 유지"
  persistence@carried@paper: "입력 유지"
  trend: 선형 추세
  trend@paper: "선형 추세"
  trend@table: 단일 특징 직선
  trend@table@paper: "단일 특징 회귀"
  physics: 물리식
  physics@paper: "도메인 수식"
  physics@arrays: "물리 모델"
  physics@arrays@paper: "물리 모델"
  lookup: 룩업 테이블
  lookup@paper: "조건별 평균"
  drift: 드리프트
  seasonal: 계절 반복
  seasonal@paper: "계절 반복"
  mean_strong: 강한 평균
  mean_strong@paper: "튜닝한 상수"
  persistence_strong: 강한 최근값
  persistence_strong@table: 강한 최근접 행
  persistence_strong@paper: "튜닝한 평활"
  persistence_strong@table@paper: "튜닝한 최근접 이웃"
  persistence_strong@carried: "강한 입력 유지"
  persistence_strong@carried@paper: "튜닝한 선형 필터"
  trend_strong: 강한 추세
  trend_strong@table: 강한 직선
  trend_strong@paper: "튜닝한 추세"
  trend_strong@table@paper: "전진 선택 회귀"
  physics_strong: 강한 물리식
  physics_strong@paper: "튜닝한 도메인 수식"
  physics_strong@arrays: "강한 물리 모델"
  physics_strong@arrays@paper: "튜닝한 물리 모델"
  lookup_strong: 강한 룩업 테이블
  lookup_strong@paper: "튜닝한 유사 사례법"
  lookup_strong@table@paper: "튜닝한 조건별 평균"
  ridge: 튜닝한 릿지
  ridge@paper: "튜닝한 릿지 회귀"
  ridge@table@paper: "튜닝한 선형 모델"
  ridge@classification@paper: "튜닝한 로지스틱 회귀"
  ridge@regression@paper: "튜닝한 규제 회귀"
  kernel: 튜닝한 커널
  kernel@paper: "튜닝한 커널 회귀"
  kernel@regression@paper: "튜닝한 커널 회귀"
  kernel@table@paper: "튜닝한 커널 모델"
  kernel@classification@paper: "튜닝한 커널 분류기"
  gaussian_process: "가우스 과정"
  gaussian_process@paper: "가우스 과정"
  boosting: 튜닝한 부스팅
  boosting@paper: "튜닝한 그래디언트 부스팅"
  combination: 결합
  combination@paper: "기준 모델 앙상블"
  forest: "튜닝한 포레스트"
  forest@paper: "튜닝한 포레스트"
  constant: "최적 상수"
  constant@paper: "손실 최소 상수"
  constant_series: "시계열별 최적 상수"
  constant_series@paper: "시계열별 최적 상수"
  ets: "자동 ETS"
  theta: "자동 Theta"
  arima: "자동 ARIMA"
  pretrained: "사전학습 모델"
  pretrained@paper: "사전학습 모델"
  discriminant: "튜닝한 판별 분석"
  discriminant@paper: "튜닝한 판별 분석"
  pretrained@table: "사전학습 인코더"
  pretrained@table@paper: "사전학습 인코더"

measures:
  mean: "입력 없이 얻는 성능: 그 시계열의 과거 평균."
  mean@peers: "입력 없이 얻는 성능: 채점 구간에서 학습 단위들의 평균."
  mean@regression: "입력 없이 얻는 성능: 학습 데이터의 평균."
  mean@classification: "입력 없이 얻는 성능: 학습 데이터의 클래스별 빈도."
  mean@paper: "그 시계열의 과거 평균."
  mean@peers@paper: "채점 구간에서 학습 단위들의 평균."
  mean@regression@paper: "학습 목표값의 평균."
  mean@classification@paper: "학습 데이터의 클래스별 빈도."
  mean@arrays: "입력 없이 얻는 성능: 학습 행의 평균 배열."
  mean@arrays@paper: "학습 배열의 평균."
  persistence: "시간적 상관: 가장 최근의 수준을 그대로 이어 간다."
  persistence@table: "최근값의 대용. 국소적 유사성: 가장 가까운 학습 행의 결과."
  persistence@paper: "가장 최근의 수준을 그대로 이어 간다."
  persistence@table@paper: "가장 가까운 학습 관측값의 결과(거리가 같은 관측값이 여럿이면 그 평균)."
  persistence@carried: "변화가 없다고 볼 때의 성능: 목표값과 형상이 같은 입력 그대로."
  persistence@carried@paper: "목표값과 형상이 같은 입력을 그대로 예측으로 삼았다."
  trend: "국소적 변화율: 최근 구간에 맞춘 직선을 연장한다."
  trend@regression: "선형 추세의 대용. 선형 효과 하나: 가장 좋은 특징 하나에 맞춘 직선."
  trend@classification: "선형 추세의 대용. 선형 효과 하나: 가장 좋은 특징 하나에 맞춘 로지스틱 회귀."
  trend@paper: "최근 구간에 맞춘 직선을 연장한다."
  trend@regression@paper: "학습 데이터에서 선형 적합도가 가장 좋은 특징 하나에 대한 선형 회귀."
  trend@classification@paper: "학습 데이터에서 선형 적합도가 가장 좋은 특징 하나에 대한 로지스틱 회귀."
  trend@items@paper: "학습 데이터에서 선형 적합도가 가장 좋은 기술자 또는 특징 하나에 대한 회귀."
  trend@arrays: "선형 추세의 대용. 선형 효과 하나: 가장 좋은 특징 하나에 원소마다 맞춘 직선."
  trend@arrays@paper: "학습 데이터에서 전체 적합도가 가장 좋은 특징 하나에 대한 원소별 선형 회귀."
  physics: "도메인 지식: 소수의 매개변수만 맞춘 식."
  physics@paper: "도메인 지식에 근거한 식의 매개변수를 적합한다."
  lookup: "조건별 평균: 주기의 같은 위치에서 그 시계열이 보인 평균."
  lookup@peers: "조건별 평균: 조건이 같은 학습 단위들의 같은 시점 평균."
  lookup@table: "조건별 평균: 조건이 같은 그룹의 학습 평균."
  lookup@paper: "주기의 같은 위치에서 그 시계열이 보인 평균."
  lookup@peers@paper: "조건이 같은 학습 단위들의 같은 시점 평균."
  lookup@table@paper: "범주나 오분위로 나눈 그룹의 학습 평균."
  lookup_by: "조건별 평균: 지정한 그룹의 학습 평균."
  lookup_by@paper: "지정한 그룹의 학습 평균."
  drift: "장기 변화율: 첫 관측과 마지막 관측을 잇는 직선."
  drift@paper: "첫 관측과 마지막 관측을 잇는 직선을 연장한다."
  seasonal: "반복성: 가장 최근 주기를 되풀이한다."
  seasonal@paper: "가장 최근 주기를 되풀이한다."
  mean_strong: 통계량과 구간을 튜닝한 최선의 상수.
  mean_strong@table: "평균과 중앙값 가운데 검증에서 더 나은 상수."
  mean_strong@arrays: "원소별 학습 평균과 중앙값 가운데 검증에서 더 나은 쪽."
  persistence_strong: 잡음을 평활한 뒤의 현재 수준.
  persistence_strong@table: 대용. 이웃 수를 튜닝한 국소적 유사성.
  persistence_strong@table@paper: "가까운 학습 관측값들의 평균 결과를, 가상 관측값을 더해 전체 평균 쪽으로 축소했다."
  persistence_strong@carried: "감쇠, 이동, 평활: 반경을 튜닝한 선형 필터 하나를 그 입력에 적용한다."
  persistence_strong@carried@paper: "목표값과 형상이 같은 입력에 대한 최소제곱 합성곱 하나이며, 입력과 목표값 모두 평균 배열에서의 편차를 썼다."
  trend_strong: 구간 등의 설정을 튜닝한 변화율.
  trend_strong@table: 대용. 특징 수를 튜닝한 선형 효과.
  trend_strong@paper: "최근 구간에 맞춘 직선을 연장하되, 설정을 튜닝한다."
  trend_strong@regression@paper: "전진 선택으로 고른 특징에 대한 선형 회귀(수치 안정을 위한 릿지 규제 0.000001)."
  trend_strong@classification@paper: "전진 선택으로 고른 특징에 대한 로지스틱 회귀."
  physics_strong: 식의 적합 방식까지 튜닝한 도메인 지식.
  physics_strong@paper: "도메인 지식에 근거한 식이며, 적합 방식을 튜닝했다."
  physics_strong@classification@paper: "도메인 지식에 근거한 로그 오즈의 식이며, 적합 방식을 튜닝했다."
  lookup_strong: 현재 수준에, 비슷한 구간에서 나타난 전형적인 변화를 더한 값.
  lookup_strong@peers: 그 단위의 현재 수준에 학습 단위들의 전형적인 변화를 더한 값.
  lookup_strong@table: 그룹과 축소 정도를 튜닝한 조건별 평균.
  lookup_strong@table@paper: "범주나 분위 구간으로 나눈 그룹의 평균을, 가상 관측값을 더해 전체 평균 쪽으로 축소했다."
  ridge: 여러 시계열에서 함께 학습한, 과거 값과 특징의 선형 효과.
  ridge@table: 규제 강도를 튜닝한, 모든 특징의 선형 효과.
  ridge@paper: "과거 값과 특징에 대한 규제 선형 모델을 여러 시계열에서 함께 적합한다."
  ridge@regression@paper: "규제를 둔 선형 회귀."
  ridge@classification@paper: "규제를 둔 로지스틱 회귀."
  kernel: 같은 입력의 매끄러운 비선형 효과.
  kernel@paper: "커널 특징에 대한 규제 선형 모델."
  kernel@classification@paper: "커널 특징에 대한 규제 선형 모델로, 점수의 소프트맥스를 확률로 썼다."
  boosting: 그래디언트 부스팅 트리로 잡는 문턱 효과와 상호작용.
  boosting@paper: "히스토그램 기반 그래디언트 부스팅 트리."
  combination: 상위의 강한 baseline들을 평균해서 얻는 이득.
  combination@methods1@paper: "검증 손실이 최솟값의 1.25배 이하인 강한 baseline들의 예측 평균."
  combination@paper: "검증 예측으로 가중치를 정한, 강한 baseline들의 가중 평균."
  supplied: 예측값으로 제공된 기존 방법.
  supplied@paper: "예측값으로 평가한 기존 방법."
  own: 같은 예산으로 튜닝한 추가 추정기.
  own_untuned: "설정을 고정한 추가 추정기."
  trained: "평가 대상 모델."
  candidate: 평가 대상 모델.
  candidate@paper: "예측값으로 평가했다."
  forest: "깊은 트리 여러 개의 평균으로 포착한 임계값과 상호작용."
  forest@paper: "랜덤 포레스트(최적 분기점) 또는 극단적 무작위 트리(무작위 분기점)."
  constant: "입력 없음: 학습 데이터에서 점수가 가장 좋은 하나의 값."
  constant@paper: "학습 데이터에서 점수가 가장 좋은 상수."
  constant_series: "입력 없음: 해당 시계열의 이력에서 점수가 가장 좋은 하나의 값."
  constant_series@paper: "그 시계열의 이력에서 점수가 가장 좋은 상수."
  ets: "지수 평활로 추정한 수준, 추세, 계절. 형태는 시계열마다 선택."
  theta: "평활한 수준에 장기 추세의 일부를 더한 값. 형태는 시계열마다 선택."
  arima: "이전 값과 오차에 대한 선형 의존. 차수는 시계열마다 선택."
  pretrained: "다른 시계열로 학습한 신경망이 추가 학습 없이 내는 예측. 공개 데이터는 그 학습 데이터에 포함되었을 수 있다."
  pretrained@paper: "다른 시계열로 사전 학습한 신경망이며, 여기서는 적합하지 않았다. 공개 데이터가 그 학습에 쓰였을 수 있다."
  discriminant: "클래스별 정규분포. 선형·이차 판별 분석과 나이브 베이즈를 아우른다."
  discriminant@paper: "클래스별 정규분포이며, 공분산을 합동 공분산과 대각 행렬 쪽으로 축소했다."
  pretrained@table: "고정된 사전학습 신경망의 지식: 그 임베딩에 대한 튜닝한 선형 모델. 공개 데이터는 그 학습 데이터에 포함되었을 수 있다."
  pretrained@table@paper: "고정된 사전학습 신경망의 임베딩에 대한 규제 선형 모델이다. 공개 데이터가 그 학습에 쓰였을 수 있다."
  kernel@items: "커널 릿지 회귀로 포착한 유사도의 매끄러운 효과."
  kernel@items@paper: "입력 간 비유사도의 가우스 또는 라플라스 함수에 대한 커널 릿지 회귀."
  gaussian_process: "길이 척도와 잡음을 적합해 포착한 매끄러운 효과. 시뮬레이션에 흔히 쓰는 에뮬레이터이다."
  gaussian_process@paper: "상수, 선형, 정상 커널의 합을 쓴 가우스 과정이며, 길이 척도는 주변 가능도로 적합했다."

source:
  mean: 단순한 정보 가운데 혼자서 도움이 되는 것은 없다.
  persistence: 단순한 방법이 쓸 수 있는 정보는 대부분 최근 수준에 담겨 있음을 시사한다.
  persistence@table: 특징이 비슷한 행은 결과도 비슷함을 시사한다.
  persistence@carried: "단순한 방법이 쓸 수 있는 정보는 대부분 목표값과 형상이 같은 입력에 담겨 있음을 시사한다."
  trend: 단순한 방법이 쓸 수 있는 정보는 대부분 최근 변화율에 담겨 있음을 시사한다.
  trend@table: 신호의 상당 부분이 특징 하나의 선형 효과에 담겨 있음을 시사한다.
  physics: 범용 baseline이 놓치는 구조를 물리식이 포착함을 시사한다.
  physics@arrays: "다른 단순 baseline이 놓치는 구조를 물리 모델이 포착함을 시사한다."
  lookup: 단순한 방법이 쓸 수 있는 정보는 대부분 같은 조건의 평균에 담겨 있음을 시사한다.
  drift: 단순한 방법이 쓸 수 있는 정보는 대부분 장기적인 방향에 담겨 있음을 시사한다.
  seasonal: 단순한 방법이 쓸 수 있는 정보는 대부분 주기적 반복에 담겨 있음을 시사한다.
  constant: "단순한 정보원 가운데 상수보다 나은 것은 없다."
  constant_series: "단순한 정보원 가운데 상수보다 나은 것은 없다."

absent:
  "off": 명세에서 껐다.
  no_formula: "제공되지 않음. 포함하려면 명세에 baselines.physics.formula 항목을 추가한다."
  no_predictions: "제공되지 않음. 포함하려면 명세에 baselines.physics.predictions 항목을 추가한다."
  no_season: "해당 없음: 주기를 지정하지 않았다."
  no_conditions: "해당 없음: 주기가 없고, baselines.lookup.by 항목에 지정한 그룹도 없다."
  no_features: "해당 없음: 지정한 특징이 없다."
  nothing_to_tune: "해당 없음: 클래스 빈도에는 튜닝할 설정이 없다."
  nothing_to_fit: "해당 없음: 배열에서는 물리 모델의 예측을 제공받을 뿐이므로 튜닝할 것이 없다."
  nothing_to_combine: "해당 없음: 튜닝한 강한 baseline이 둘 미만이다."
  error: "실패: {error}"
  error@paper: "적합하지 못했다."
  all_fallbacks: "실패: 예측을 하나도 내지 못했다."
  same_as_mean: "해당 없음: 이 지표에서는 평균이 최적 상수이다."
  too_wide: "해당 없음: 수치형과 범주형 특징이 20개 이하일 때만 적합한다."
  one_series: "해당 없음: 시계열이 하나뿐이다."
  declared: "해당 없음: 이유는 명세에 적혀 있다."
  because: "해당 없음. 저자가 밝힌 이유: “{reason}”"
  only_time: "해당 없음: 시간으로 분할하면 시험 행과 시점이 같은 학습 행이 없다."
  no_numbers: "해당 없음: 수치 특징이 없다."

model:
  history: 이력
  history@paper: "과거 값"
  training_units: 학습 단위
  all_features: 모든 특징
  no_inputs: 없음
  in_formula: "식 참조"
  unknown: 밝히지 않음
  unknown@paper: "기록 없음"
  formula: "식: {formula}."
  parameters: "적합한 매개변수의 중앙값: {settings}."
  parameters@table: "적합한 매개변수: {settings}."
  space: "탐색 공간: {space}."
  fixed: "고정: {settings}."
  features: "사용한 특징: {names}."
  features@paper: "사용한 특징: {names}."
  examples: "학습 시계열의 구간 {count}개로 적합했다."
  examples@table: "학습 행 {count}개로 적합했다."
  centres: "커널은 중심점 {count}개로 근사했다."
  centres@paper: "커널은 중심점 {count}개로 근사했다."
  unadjusted: "시계열 {count}개는 계절성이 약해 조정하지 않았다."
  supplied: 예측값이 제공되었으며, 여기서 적합하지 않았다.
  combination: "검증 예측으로 가중치를 정한, 강한 baseline들의 가중 평균."
  combination@methods1: 검증 손실이 최선의 25% 이내인 강한 baseline들의 평균.
  nothing: 설정 없음.
  transform: "{transform} 척도에서 적합했다."
  in_trials: "튜닝 중: {settings}."
  stride: "튜닝 중에는 학습률을 {stride}배로 하고 반복 횟수를 1/{stride}만 실행했으며, 최종 적합에서는 모두 실행했다."
  revision: "모델 {model}, 리비전 {revision}."
  longest_history: "각 시계열에서 최근 {steps}개 시점까지만 읽었다."
  clamped: "이 모델은 {low}부터 {high}까지의 분위수 수준만 예측한다. 이 범위 밖의 수준에는 가장 가까운 수준의 값을 썼으므로 이 모델에 불리하다."
  library: "{library}의 기본 설정 사용."
  estimator: "추정기: {estimator}."
  encoded_inputs: "표준화한 수치와 원-핫 인코딩한 범주를 입력으로 받았다."
  own_columns: "특성을 가공하지 않은 채로 받았다."
  kernel: "커널은 exp(−u)(가우스) 또는 exp(−√u)(라플라스)이며, u는 거리의 제곱을 커널 폭과 입력의 총분산으로 나눈 값이다."
  parameters_first: "첫 번째 폴드에서 적합한 매개변수: {settings}."

setting:
  width: "커널 폭"
  shape: "커널"
  inputs: "입력 척도"
  weighting: "중요도에 따른 특징 조정"
  penalty: "규제 종류"
  splits: "분기점"
  categories: "범주 부호화"
  subsample: "트리당 행 비율"
  repeats: "평균한 실행 수"
  stride: "트리당 반복 횟수"
  max_bins: "입력당 구간 수(최대)"
  period: "계절 주기"
  examples: "최대 학습 예제 수"
  calendar: "달력 입력"
  alpha: "규제 강도"
  C: "규제 강도의 역수"
  gamma: "커널 계수"
  n_components: "커널 중심점 수(최대)"
  learning_rate: "학습률"
  max_leaf_nodes: "트리당 잎 수"
  min_samples_leaf: "잎의 최소 크기"
  max_iter: "반복 횟수"
  n_estimators: "트리 수"
  max_features: "분기당 특징 비율"
  max_depth: "최대 깊이"
  l2_regularization: "L2 규제"
  class_weight: "클래스 가중치"
  window: "구간 길이"
  anchor: "수준 추정에 쓴 관측 수"
  neighbours: "이웃 수"
  shrinkage: "축소 정도"
  features: "특징 수"
  bins: "구간 수"
  statistic: "통계량"
  smoothing: "평활"
  damping: "감쇠"
  drift: "기울기 반영 비율"
  loss: "손실"
  lags: "시차 수"
  scale: "척도"
  origins: "학습 기점"
  seasonality: "계절성"
  memory: "계절 가중치"
  target: "목표값 형태"
  view: "표현"
  components: "주성분 수"
  predicts: "모델링 대상"
  radius: "필터 반경"
  boundary: "경계"
  scale_examples: "길이 척도 적합에 쓴 최대 예제 수"
  numbered: "그룹 번호"
  pooling: "합동 공분산의 비율"

value:
  all: "전부"
  half: "이력의 절반"
  none: "없음"
  max_depth.none: "제한 없음"
  gamma.scale: "입력 총분산의 역수"
  loss.log: "로그 손실"
  brier: "브라이어 점수"
  huber: "후버"
  squared: "제곱 오차"
  absolute: "절대 오차"
  mean: "평균"
  median: "중앙값"
  raw: "원척도"
  log: "로그"
  l1: "L1"
  l2: "L2"
  gaussian: "가우스"
  laplace: "라플라스"
  matern52: "마테른 5/2"
  matern32: "마테른 3/2"
  predicts.state: "목표값"
  predicts.change: "입력으로부터의 변화"
  clip: "가장자리 값 반복"
  wrap: "주기적"
  weighting.none: "안 함"
  weighting.relevance: "함"
  best: "최적"
  random: "무작위"
  sqrt: "개수의 제곱근"
  native: "범주 집합"
  ordered: "평균 결과 순"
  balanced: "균형"
  additive: "가법"
  multiplicative: "승법"
  auto: "자동"
  view.all: "기술자와 구조"
  descriptors: "기술자"
  structure: "구조"
  categories: "범주로도 사용"
  numbers: "수치로만 사용"
