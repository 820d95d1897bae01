# The keys and placeholders of en.yml. No particle that depends on a final consonant (은/는, 이/가, 을/를, 와/과, 로)
# follows a placeholder: names go in brackets or before a noun, and numbers before a counter.
list:
  last: "{items}, {last}"
  more: "{items} 외 {count}개"
  aside: "{sentence}({remark})."
section:
  contents: 목차
  design: 연구 설계
  baselines: 기준 모델(baseline)
  tuning: 튜닝 예산
  comparison: 짝지은 비교
  diagnosis: 근거가 가리키는 곳
  errors: 예측과 오차
  test_sets: 시험 세트 비교
  checks: 점검
  criteria: 통과 기준
  discussion: 논의
  methods: 방법
  references: 참고문헌
  next: 유의할 점
  results: "결과"
  ranking: "순위"
report:
  title: "{target} 예측의 baseline 비교"
  table: "표 {number}"
  figure: "그림 {number}"
  span: "{level} 신뢰구간 [{low}, {high}]"
  no_span: 신뢰구간 계산 불가
  points: "{value}%p"
  against: "시험 세트 “{test_set}”, 비교 대상: {baseline}"
  failed_check: "점검 실패: {check}."
  warnings: "점검 {count}개에서 경고가 나왔다({table})."
  no_warnings: 경고가 나온 점검은 없다.
  see_baselines: "{table}의 점수는 모든 모델을 같은 행에서 채점한 것이다."
  see_budgets: "{table}에서 이 예산을 후보 모델이 밝힌 예산과 나란히 비교한다."
  see_budgets_alone: "각 baseline이 실제로 쓴 예산은 {table}에 있다."
  see_examples: "{figure}에 시험 세트 “{test_set}”의 개별 예측을 나타냈다."
  see_errors: "예측 스텝이나 폴드별 점수는 {figure}에 나타냈다."
  see_verdicts: "각 판정과 두 신뢰구간은 {table}에 있다."
  see_paired: "개별 차이는 {figure}에 나타냈다."
  see_against: "모든 baseline과의 비교는 {table}에 있다."
  see_width: "단위를 늘릴 때의 효과는 {figure}에 나타냈다."
  see_metrics: "다른 지표는 {table}에 있다."
  see_tuning: "모든 시도의 결과는 {figure}에 나타냈다."
  see_test_sets: "전체 모델의 점수는 {figure}에 나타냈다."
  see_criteria: "{table}에서 이 연구를 baseline 비교의 통과 기준에 비추어 본다."
  see_models: "각 모델의 입력과 설정은 {models}에, 재현에 필요한 정보는 {provenance}에 있다."
  see_checks: "공정성, 누수, 난이도에 대한 자동 점검 결과는 {checks}에 있다. {failures}에서는 비교를 그르치는 흔한 네 가지 실패에 답한다."
  only_set: "시험 데이터"
  named_set: "시험 세트 “{test_set}”"
  span_end: "{level} 신뢰구간의 한쪽 끝 {bound}"
  reaching: "한쪽 끝 {bound}"
  deciding: "{interval}({level})"
  deciding_other: "{interval}({level}, {baseline} 대비)"
  against_alone: "비교 대상: {baseline}"
  examples: "{where}의 개별 예측은 {figure}에 나타냈다."
  see_overview: "시험 세트별 결과는 {table}에 정리했다."
  see_ranked: "전체 모델의 순위는 {figure}에 나타냈다."
  on_set: "시험 세트 “{test_set}”에서 {sentence}"
  see_errors@table: "폴드별 점수는 {figure}에 나타냈다."
role:
  simple: 단순 baseline
  strong: 강한 baseline
  candidate: 후보 모델
metric:
  mae: MAE
  mse: MSE
  rmse: RMSE
  mape: MAPE
  smape: sMAPE
  mase: MASE
  r2: R²
  accuracy: 정확도
  balanced_accuracy: 균형 정확도
  macro_f1: 매크로 F1
  brier: 브라이어 점수
  log_loss: 로그 손실
  auroc: AUROC
  transformed: "{metric}({transform} 척도)"
  absolute_error: "절대 오차"
metric_long:
  mae: 평균 절대 오차(MAE)
  mse: 평균 제곱 오차(MSE)
  rmse: 평균 제곱근 오차(RMSE)
  mape: 평균 절대 백분율 오차(MAPE)
  smape: 대칭 평균 절대 백분율 오차(sMAPE)
  mase: 평균 절대 척도 오차(MASE)
  r2: 결정계수(R²)
  accuracy: 정확도
  balanced_accuracy: 균형 정확도
  macro_f1: 매크로 평균 F1 점수
  brier: 브라이어 점수
  log_loss: 로그 손실
  auroc: ROC 곡선 아래 면적(AUROC)
headline:
  wins: "{candidate} 모델은 가장 강한 baseline({baseline})을 포함해, 실행한 모든 baseline을 이긴다."
  wins_strongest: "{candidate} 모델은 가장 강한 baseline({baseline})을 이긴다."
  loses: "{candidate} 모델은 가장 강한 baseline({baseline})에 진다."
  loses_other: "{candidate} 모델은 baseline 하나({decider})에 진다."
  undecided: "{candidate} 모델과 가장 강한 baseline({baseline})의 우열은 판정 불가이다."
  undecided_other: "{candidate} 모델과 baseline의 우열은 판정 불가이다."
verdict:
  wins: 이긴다
  loses: 진다
  undecided: 판정 불가
  none: "아직 후보 모델이 없다. 넘어야 할 baseline은 {baseline}이다."
  bar: "{basis}에서 이 baseline의 {metric} 값은 {score}이다({span})."
  numbers: "{metric} 값은 {candidate} 모델이 {score}, 가장 강한 baseline({baseline})이 {baseline_score}이다. {basis}에서 구한 짝지은 차이는 {difference}이다({span})."
  basis_units: "시험 단위 {units}개"
  basis_time: "시험 단위 {units}개의 시점 {moments}개"
  constant: 모든 단위에서 차이가 똑같아 신뢰구간의 폭이 0이다. 단위들이 정말 서로 다른지 확인해야 한다.
  failed: "실패하여 비교하지 못한 baseline: {baselines}."
  "off": "명세에서 꺼서 비교하지 않은 baseline: {baselines}."
  not_supplied: "제공되지 않아 비교하지 못한 baseline: {baselines}."
  skills: "{candidate} 모델의 skill 점수는 평균 baseline 대비 {skill_vs_mean}, 가장 강한 baseline 대비 {skill}이다(1이면 완벽하고, 0이면 나을 것이 없다)."
  skill_alone: "{candidate} 모델의 skill 점수는 가장 강한 baseline 대비 {skill}이다(1이면 완벽하고, 0이면 나을 것이 없다)."
  baseline_skill: "평균 baseline 대비 skill 점수는 {skill}이다(1이면 완벽하고, 0이면 나을 것이 없다)."
  units_won: "{metric} 기준으로 후보 모델이 더 나은 단위는 {units}개 중 {won}개이다."
  scores: "{metric} 값은 {candidate} 모델이 {score}, 가장 강한 baseline({baseline})이 {baseline_score}이다. {basis}에서 구한 짝지은 차이는 {difference}이다."
  no_physics: "물리식 baseline은 해당하지 않는다. 저자가 밝힌 이유: “{reason}”"
decided:
  by_chapter: 이 판정은 백분위 부트스트랩 규칙을 따른 것으로, 단위가 적으면 신뢰수준이 뜻하는 것보다 자주 틀린다.
  lost_to_other: "이 차이는 분명하지 않지만, 다른 baseline({decider})과의 차이는 비교 {count}번에 맞추어 넓힌 구간으로도 분명하다({span})."
  other_baseline: "이기려면 모든 baseline보다 분명히 나아야 하는데, 다른 baseline({decider})과의 차이는 신뢰구간이 0을 포함한다({span})."
  correction: "비교가 {count}번이면 그중 하나는 우연히 뚜렷해 보일 수 있어 더 넓은 구간으로 판정하는데, 그 구간은 0을 포함한다({span})."
  few_units: 판정에는 단위가 6개 이상 필요하다.
  few_differences: "비교 대상({decider})과 차이가 나는 단위가 6개 미만이어서 판정할 수 없다."
  copy: "후보 모델의 예측은 반올림 오차를 빼면 baseline({decider})의 예측과 같다."
  short_time: 시험 기간에 담긴 독립적인 정보가 판정을 내리기에는 너무 적다.
  undefined: "단위 하나를 빼면 {metric} 값이 정의되지 않아 신뢰구간을 구할 수 없다. 폴드 수를 줄이거나 단위별로 평균하는 지표를 쓰면 피할 수 있다."
others:
  wins: "다른 후보 가운데 이기는 모델: {names}."
  undecided: "다른 후보 가운데 판정 불가인 모델: {names}."
  loses: "다른 후보 가운데 지는 모델: {names}."
  set_wins: "{names}에서는 {candidate} 모델이 이긴다."
  set_loses: "{names}에서는 {candidate} 모델이 진다."
  set_undecided: "{names}에서는 판정 불가이다."
rule:
  lower: "차이는 같은 단위에서 후보 모델의 {metric} 값에서 baseline의 값을 뺀 것이므로, 음수이면 후보 모델이 낫다."
  higher: "차이는 같은 단위에서 후보 모델의 {metric} 값에서 baseline의 값을 뺀 것이므로, 양수이면 후보 모델이 낫다."
  guarded: "판정은 보수적 규칙을 따른다. 이기려면 모든 baseline을 이겨야 한다. 서로 다른 baseline {count}개에 대해 보정한 뒤 어느 하나에라도 뒤지면 진다."
  chapter: 판정은 가장 강한 baseline만 보는 부트스트랩 규칙을 따른다.
  several: "한계값은 후보 모델 {count}개에 대해서도 보정했다."
  primary: "{candidate} 모델은 미리 주 후보로 지정했고, 나머지는 후보 모델 {count}개에 대해 보정했다."
  agree: 여기서는 보수적 규칙과 단순 백분위 부트스트랩의 판정이 같다.
  disagree: "{where}에서 {candidate} 모델에 대한 두 규칙의 판정이 다르다. 부트스트랩은 “{chapter}”, 보수적 규칙은 “{guarded}”이다."
reach:
  in_time: "단위가 {units}개뿐이므로, 시점 {moments}개를 여섯 묶음으로 평균하여 신뢰구간을 구했다. 판정은 이 시계열에만 해당한다."
  rare_failures: "단위 {units}개로 시험하면 전체의 최대 {share}에서 일어나는 실패를 놓칠 수 있으므로, 드물고 큰 오차까지 배제하지는 못한다."
  folds: 폴드끼리 학습 데이터를 공유하므로 신뢰구간을 √2배로 넓혔다.
  seeds: "점수는 학습 시드 {count}개의 평균이며, 보수적 구간에는 시드 간 변동이 들어 있다."
  one_seed: "학습 시드가 세 개 미만이므로, 판정은 이번에 학습한 {candidate} 모델에만 해당하고 학습을 반복할 때의 변동은 다루지 않는다."
  needed: "관측된 크기의 차이를 검정력 80%로 가리려면 단위가 약 {count}개 필요하다. 이 연구의 단위는 {units}개이다."
  labels_only: "{candidate} 모델은 확률이 아닌 레이블을 내므로 {metric} 기준에서 불리하다."
ranking:
  best_simple: "단순 baseline 가운데 {metric} 값이 가장 좋은 것은 {baseline}({score})이고, 그다음은 {second}({second_score})이다."
  close: 둘의 차이가 5% 이내이므로, 이 순위만으로는 예측력의 원천을 하나로 꼽을 수 없다.
  below_mean: "평균 baseline보다 못한 것: {baselines}."
  strong_gain: "가장 강한 baseline({strongest})은 여기서 {error} 값을 {share} 더 줄인다."
  no_gain: 강한 baseline 가운데 이보다 나은 것은 없다.
  shortfall: "{metric} 부족분"
difficulty:
  easy: "이 문제는 baseline만으로 대부분 풀린다. 가장 강한 baseline은 평균 baseline의 {error} 값을 {share} 줄인다."
  moderate: "가장 강한 baseline은 평균 baseline의 {error} 값을 {share} 줄인다."
  hard: "이 baseline들에게는 어려운 문제이다. 가장 강한 baseline도 평균 baseline의 {error} 값을 {share} 줄이는 데 그친다."
  unclear: "가장 강한 baseline은 평균 baseline의 {error} 값을 {share} 줄이지만, 이 시험 단위들만으로는 그 이득이 0보다 분명히 크다고 할 수 없다."
  none: 평균 baseline보다 나은 baseline이 없다. 입력에 목표값에 대한 정보가 거의 없을 수 있다.
diagnosis:
  lead: 모델이 baseline을 이기지 못할 때 원인은 문제, 데이터, 평가 가운데에 있을 수 있다. 다음은 살펴볼 곳을 알려 줄 뿐, 원인을 증명하지는 않는다.
  nothing: 모델이 baseline을 이기지 못할 때 원인은 문제, 데이터, 평가 가운데에 있을 수 있다. 이 결과만으로는 어느 하나를 꼽을 수 없다.
  problem: 문제.
  data: 데이터.
  evaluation: 평가.
  little_room: "가장 강한 baseline({baseline})이 평균 baseline의 {error} 값 가운데 {share}만 남기므로 개선할 여지가 작다."
  no_signal: 평균보다 분명히 나은 baseline이 없으므로, 입력에 목표값에 대한 정보가 적을 수 있다.
  simple_suffices: "{candidate} 모델의 점수가 튜닝하지 않은 단순 baseline({baselines})보다 나쁘다. 지금의 과제에서는 복잡한 모델이 득을 보지 못할 수 있다."
  pooled: "가장 강한 baseline은 모든 시계열에서 함께 배운다. {candidate} 모델이 시계열마다 따로 적합한다면, 배울 데이터가 그만큼 적다."
  formula: "가장 강한 baseline에는 도메인의 식이 주어져 있다. {candidate} 모델이 그 형태를 데이터에서 배워야 한다면, baseline이 가진 지식을 갖지 못한 셈이다."
  fewer_inputs: "baseline은 {candidate} 모델이 보지 못한 입력을 썼다."
  few_units: "시험 단위가 {units}개이므로 큰 차이만 우연과 구별할 수 있다."
  short_time: 시험 기간이 너무 짧거나 오차의 자기상관이 커서 모델의 우열을 가릴 수 없다.
  too_small_to_tell: "{candidate} 모델이 평균적으로는 앞서지만, 단위 {units}개로 확인하기에는 차이가 작다."
  dominated: 소수의 단위가 점수나 차이의 대부분을 차지하므로, 지표는 주로 그 단위들을 반영한다.
  most_units: "{candidate} 모델은 대부분의 단위({units}개 중 {won}개)에서 더 낫지만 평균으로는 더 나쁘다. 앞설 때의 폭보다 뒤질 때의 폭이 크다."
  wins_elsewhere: "판정이 시험 세트에 따라 다르다. {candidate} 모델은 {names}에서는 이긴다."
  loses_elsewhere: "판정이 시험 세트에 따라 다르다. {candidate} 모델은 {names}에서는 진다."
  too_close: "{candidate} 모델이 평균적으로는 뒤지지만, 단위 {units}개로 확인하기에는 차이가 작다."
shift:
  same: "“{test_set}”에서도 가장 강한 baseline은 {baseline}({score})이다."
  other: "“{test_set}”에서 가장 강한 baseline은 {baseline}({score})이다."
  wins: "여기서 {candidate} 모델({score})은 baseline보다 나았다."
  loses: "여기서 {candidate} 모델은 분명히 뒤졌다({score}, 모델 {count}개 중 {rank}위)."
  undecided: "여기서 {candidate} 모델({score}, 모델 {count}개 중 {rank}위)의 우열은 가릴 수 없었다."
design:
  task: "과제는 “{time}”에 따른 “{target}” 값을 예측하는 것이었다."
  task@regression: "과제는 “{target}” 값을 예측하는 것이었다."
  task@classification: "과제는 “{target}” 값을 분류하는 것이었고, 클래스는 {classes}이다."
  positive: "양성 클래스는 {label}이다."
  unit: "독립 단위는 “{unit}”이고, 데이터에는 단위가 {count}개 있었다."
  no_unit: "데이터는 시계열 하나였다."
  no_unit@table: "행 {count}개를 각각 독립 단위로 보았다."
  static: "시계열마다 일정한 특징은 {names}이다."
  static@table: "특징은 {names}이다."
  past: "예측 기점까지만 볼 수 있는 특징은 {names}이다."
  future: "미리 알 수 있는 특징은 {names}이다."
  season: "한 주기는 {count}스텝이다."
  transform: "baseline은 목표값의 {transform} 값을 모델링했고, 예측은 원래 척도로 되돌렸다."
  excluded: "단위 {count}개를 제외했다."
  excluded_named: "단위 {count}개를 제외했다({names})."
  named_unit: "데이터에는 단위가 {count}개 있었고, 각각을 독립 단위로 보았다."
split:
  set: "“{name}”(단위 {units}개)"
  one_set: "다른 단위 {units}개"
  units: "데이터는 단위별로 나누었다. 모델은 단위 {training}개로 학습하고 {tested}에서 시험했다."
  fraction: "데이터는 단위별로 무작위로 나누었다. 모델은 단위 {training}개로 학습하고 {tested}에서 시험했다."
  folds: "단위별로 무작위 배정한 폴드 {folds}개로 교차 검증했다."
  own_folds: "단위별로 미리 나눈 폴드 {folds}개로 교차 검증했다."
  time: "시간으로만 분할했고, 각 시계열은 자신의 과거로부터 예측했다."
  column_time: "시간으로만 분할했고, 각 시계열의 시험 기간은 미리 정해져 있었다."
  last: "각 시험 단위의 마지막 행만 채점했다."
  cutoff: "시험 시계열은 {time} {cutoff}까지 관측하고, 그 뒤를 채점했다."
  cutoff_horizon: "시험 시계열은 {time} {cutoff}까지 관측하고, 이어지는 {horizon}스텝을 채점했다."
  last_steps: "각 시험 시계열의 마지막 {horizon}스텝을 채점했다."
  typical: "예측 구간의 중앙값은 {horizon}스텝이었다."
  until: "채점은 {time} {until}에서 끝냈다."
  rolling: "이동하는 예측 기점 {origins}개에서 각각 {horizon}스텝 앞까지 예측했다."
  refit_each: "baseline은 기점마다 다시 적합했다."
  refits: "모든 예측은 그 시계열의 기점까지의 이력을 썼으며, 여러 기점에 걸쳐 학습하는 baseline은 {count}번 다시 적합했다."
  dated: "여러 시계열에 걸친 적합에는 기점보다 날짜가 늦은 자료를 쓰지 않았다."
  cohorts: "시계열마다 끝나는 날짜가 달라, {count}개 그룹으로 나누어 튜닝을 반복했다."
  no_history: "기점 이전의 관측이 없어 채점하지 않은 시계열은 {count}개이다."
  given: "시험 시계열마다 후보 모델과 같은 기점에서 {horizon}스텝 앞까지 예측했다."
scoring:
  lower: 낮을수록 좋음
  higher: 높을수록 좋음
  per_unit: "평가 지표는 {metric}이다({better}). 시험 단위마다 다음과 같이 계산한 뒤 평균했다."
  pooled: "평가 지표는 {metric}이다({better}). 시험 세트의 모든 예측을 합쳐 다음과 같이 계산했다."
  within_folds: "평가 지표는 {metric}이다({better}). 폴드마다 다음과 같이 계산한 뒤 평균했다."
  also: "보조 지표는 {metrics}이며, 튜닝과 판정에는 쓰지 않았다."
symbols:
  plain: "여기서 y는 관측값, f는 예측값, n은 채점한 값의 수이다."
  mase: "여기서 y는 관측값, f는 예측값, n은 채점한 행의 수이고, s는 그 시계열의 이력에서 구한 시차 {season} 차분의 절댓값 평균이다."
  binary: 여기서 p는 양성 클래스의 예측 확률, y는 양성이면 1이고 아니면 0인 값, n은 채점한 행의 수이다.
  probability: 여기서 y는 실제 클래스, p는 클래스의 예측 확률, n은 채점한 행의 수이다.
  counts: 여기서 TP, FP, FN은 C개 클래스 각각의 참양성, 거짓양성, 거짓음성의 수이다.
  auroc: 두 확률은 무작위로 고른 양성 행과 음성 행에 대한 예측 확률이다. 클래스가 셋 이상이면 각 클래스를 나머지와 견준 뒤 평균한다.
  transformed: "두 값 모두 {transform} 척도에서 쟀다."
  scaled: "목표값은 먼저 {scale}배로 환산했다."
  undefined: "“{test_set}”에서 행 {rows}개(통째로 빠지는 단위 {units}개 포함)는 {metric} 값이 정의되지 않아 모든 모델의 채점에서 뺐다."
tuning:
  none: 이 연구에서는 튜닝한 baseline이 없다.
  impossible: "학습 데이터가 검증하기에 너무 적어, 강한 baseline은 미리 정한 설정을 썼다."
  budget: "강한 baseline마다 설정을 {budget}회까지 시도했고, 탐색 공간이 그보다 작으면 전부 탐색했다."
  unit_folds: "모두 학습 데이터를 단위별로 나눈 같은 폴드 {folds}개에서 교차 검증했다."
  declared: "모두 지정된 같은 검증 단위 {units}개에서 검증했다."
  declared_rows: "모두 검증용으로 미리 정한 같은 행에서 검증했다."
  windows: "모두 학습 이력 끝부분의 같은 구간 {folds}개에서 {horizon}스텝 앞까지 예측하여 검증했다."
  sampled: "검증에는 쓸 수 있는 단위 {of}개 중 {units}개를 썼다."
  refit: "가장 좋은 설정은 학습 데이터 전체로 다시 적합했다. 시험 데이터는 튜닝에 쓰지 않았다."
  per_fold: "튜닝은 폴드마다 그 학습 데이터 안에서 반복했으므로, 각 폴드의 시험 데이터는 튜닝에 쓰이지 않았다."
  measured: baseline(측정값)
  as_declared: 제공된 모델(밝힌 값, 검증하지 않음)
  undeclared: 밝힌 예산 없음
  exhausted: "{count}(전부)"
  size: "{count}"
  commonest: "{settings}(폴드 {total}개 중 {count}개)"
  supplied: "예측값으로 제공된 baseline({names})은 여기에 해당하지 않으며, 그 튜닝은 검증하지 않았다."
  sole_member: "검증에서 가장 좋은 baseline({baseline})에 보탬이 되는 것이 없어, baseline의 결합은 만들지 않았다."
  search: "더 큰 탐색 공간에서는 시도의 3분의 1 이상을 미리 정한 설정에 쓰되 모자라면 라틴 하이퍼큐브 표본으로 채웠고, 남은 시도는 가장 좋은 세 시도의 설정을 하나씩 바꾸는 데 썼다."
methods:
  simple: "튜닝하지 않는 단순 baseline은 {names}이다."
  strong: "강한 baseline은 {names}이다."
  compared: "후보 모델({candidates})을 같은 분할에서 적합하고 채점한 baseline들과 비교했다."
  evaluated: "모든 baseline은 같은 분할에서 적합하고 채점했다."
  metric: "모든 모델은 같은 행에서 {metric} 지표로 채점했으며, 단위별로 계산한 값을 평균했다."
  metric_pooled: "모든 모델은 같은 행에서 {metric} 지표로 채점했으며, 모든 행을 합쳐 계산했다."
  interval@methods1: "점수와 짝지은 차이에는 Student t 분포의 {level} 신뢰구간을 쓰되, Cornish–Fisher 보정{cite}의 변형을 써서 치우친 쪽을 넓혔다."
  jackknife: "지표를 모든 행을 합쳐 계산하므로, 신뢰구간에는 단위를 하나씩 빼는 잭나이프 유사값을 썼다{cite}."
  batches: "단위가 6개 미만이므로, 신뢰구간에는 시간상 연속한 여섯 묶음의 평균을 썼다{cite}."
  folds: 폴드끼리 학습 데이터를 공유하므로 구간의 반폭을 √2배로 했다.
  seeds: "{names} 모델의 {metric} 값은 학습 시드 {counts}개에서 각각 구해 평균했고, 구간의 반폭에는 시드별 점수의 t 반폭을 제곱합의 제곱근으로 더했다."
  guarded: "교집합–합집합 검정{cite}에 따라, 모든 baseline에 대해 구간이 후보 모델에 유리할 때만 더 낫다고 판정했다. 서로 다른 baseline {count}개에 대해 Bonferroni 보정을 한 뒤에도 어느 한 baseline에 유리하면 더 못하다고 판정했고, 그 밖에는 판정 불가로 두었다."
  claims: "두 유의수준은 다시 후보 모델 수({count}개)로 나누었다."
  chapter: "판정은 가장 강한 baseline과의 짝지은 차이에 대한 {level} 백분위 부트스트랩 구간{cite}에 근거했으며, 단위를 통째로 {count}회 재표집했다."
  strongest: "가장 강한 baseline은 시험 점수가 가장 좋은 baseline이다. 차이는 후보 모델의 점수에서 baseline의 점수를 뺀 값이며, 단위별로 짝지었다."
  other_intervals: "따로 밝히지 않은 신뢰구간은 치우친 쪽을 넓힌 Student t 분포의 {level} 구간이다{cite}."
  primary: "주 후보는 {candidate} 모델이고, 나머지 후보에서는 두 유의수준을 다시 후보 모델 수({count}개)로 나누었다."
  sets: "시험 세트는 각각 따로 판정했고, 세트 간의 다중 비교는 보정하지 않았다."
  software: "분석에는 Python {python} 환경에서 baselines-report {version} 버전(난수 시드 {seed})을 썼고, 라이브러리는 {libraries}이다."
  distinct: "예측이 열 자리까지 일치하는 baseline은 하나로 셌다."
  interval: "점수와 짝지은 차이에는 Student t 분포의 {level} 신뢰구간을 쓰되, 두 가지 보정{cite} 중 더 큰 보정량만큼, 분포가 치우친 방향의 구간을 넓혔다. Hall의 보정에는 표본 왜도의 1.5배를 사용했다."
  encoding: "선형, 커널, 최근접 이웃(유클리드 거리) baseline에서는 학습 데이터만으로 수치 특징을 표준화하고, 결측값이 있으면 표시한 뒤 평균으로 채웠으며, 범주는 원-핫 부호화했다."
  text: "자유 텍스트는 선형 모델과 커널 모델에서는 단어와 단어 쌍의 TF-IDF 가중치로, 나머지 모델에서는 그 주요 성분으로 나타냈다."
  log_inputs: "로그 입력 척도에서는 음수가 없는 특징에 로그를 취했고, 0이 있는 특징에는 양수 값의 10번째 백분위수를 먼저 더했다."
  weighted_features: "특징 가중에서는 학습 데이터에 무작위 특징 3개를 더해 극단적 무작위 트리 20개를 적합했다. 원래 특징 d개에는 각각 max(I − 0.8 J, 0) + 0.003/d의 0.35제곱을 곱했으며, I는 그 특징의 불순도 중요도, J는 무작위 특징의 평균 중요도이다."
  weighted_words: "특징 가중에서는 학습 데이터에서 결과에 따라 치우쳐 나타난 정도를 각 단어에 곱했다."
  products: "트리 모델에는 학습 데이터에서 상호작용을 보인 특징 쌍의 곱도 입력했다."
column:
  role: 역할
  model: 모델
  measures: 무엇을 재는가
  test_set: 시험 세트
  source: 출처
  trials: 시도
  space: 탐색 공간
  seconds: CPU 초
  validation: 검증 점수
  chosen: 선택한 설정 또는 밝힌 검증 방법
  candidate: 후보 모델
  baseline: 기준 모델
  difference: 차이
  guarded: 보수적 구간
  bootstrap: 부트스트랩 구간
  won: 이긴 단위
  verdict: 판정
  skill: skill 점수
  check: 점검
  outcome: 결과
  finding: 근거와 조치
  failure: 실패 유형
  answer: 이 연구에서는
  criterion: 기준
  status: 상태
  evidence: 근거
  inputs: 입력
  implementation: 설정
  item: 항목
  value: 값
  interval: "{level} 신뢰구간"
  with_interval: "차이 [{level} 신뢰구간]"
  deciding: "판정에 쓴 구간"
  strongest: "가장 강한 baseline"
  its_score: "기준 모델"
caption:
  baselines: "시험 데이터에서 각 모델의 {metric}, {better}. † 표시는 가장 강한 baseline이다."
  metrics: 전체 지표. 튜닝과 판정에는 첫 번째 지표만 쓴다.
  budgets: "튜닝 예산: 사용한 시도와 허용한 시도, 탐색 공간의 설정 수(“전부”는 모두 탐색함), 프로세서 시간, 가장 좋은 검증 {metric}."
  verdicts: "가장 강한 baseline과의 짝지은 {metric} 차이와, 다중 비교를 보정하지 않은 {level} 신뢰구간."
  against: "{candidate} 모델과 각 baseline의 {metric} 차이와, 다중 비교를 보정하지 않은 {level} 신뢰구간. 굵은 글씨는 가장 강한 baseline이다. 차이는 반올림한 점수에서 구했고, skill 점수는 반올림하지 않은 {error} 값의 감소율이다. 마지막 열은 후보 모델의 점수가 더 좋았던 단위의 수이다."
  checks: 자동 점검.
  failures: 비교를 그르치는 네 가지 실패.
  criteria: 통과 기준과 그 근거.
  models: 각 모델의 입력과 설정.
  provenance: 재현 정보. 입력은 SHA-256 해시의 앞부분으로 식별한다.
  baselines_sets: "시험 세트별 각 모델의 {metric}, {better}. † 표시는 각 세트에서 가장 강한 baseline이다."
  seeds: "± 표시가 있는 값은 학습 시드 {counts}개의 평균과 표준편차이다."
  overview: "시험 세트별 {candidate} 모델과 가장 강한 baseline의 {metric}, 그리고 둘의 짝지은 차이."
  overview_alone: "시험 세트별 가장 강한 baseline과 그 {metric}."
  deciding: "“판정에 쓴 구간”이 있는 행은 그 구간으로 판정했다. 비교 횟수를 감안해 넓힌 구간이거나 다른 baseline에 대한 구간이다."
  decided: "‡ {name}의 판정에 쓴 구간은 {interval}이다."
  against_sets: "나머지 시험 세트에서는 가장 강한 baseline만 나타내되, 신뢰구간이 후보 모델에 더 불리한 baseline이 있으면 함께 나타냈다."
  higher: "{metrics} 값은 높을수록 좋다."
  lower: "{metrics} 값은 낮을수록 좋다."
provenance:
  input: "입력: {name}"
  software: 소프트웨어
  seed: 시드
  created: 계산한 날짜
figure:
  ranked: "{where}(단위 {units}개)의 모델 순위. 막대는 각 점수의 {level} 신뢰구간이고, 점선은 가장 강한 baseline이다. 비교는 짝지은 차이로 하므로, 막대가 겹쳐도 차이가 없다는 뜻은 아니다."
  shortened: "모델 {total}개 중 {count}개를 나타냈다."
  test_sets: "시험 세트별 점수. 모델은 “{test_set}”의 순위대로 놓았다. 막대는 {level} 신뢰구간이고, 점선은 각 세트에서 가장 강한 baseline이다."
  paired: "시험 단위마다 {candidate} 모델의 {metric} 값에서 가장 강한 baseline({baseline})의 값을 뺀 차이."
  paired_in_time: "시험 기간의 시점마다 {candidate} 모델의 {metric} 값에서 가장 강한 baseline({baseline})의 값을 뺀 차이."
  beyond_axis: "가장 극단적인 단위는 축 밖에 있으며, 전체 범위는 {low}부터 {high}까지이다."
  width: "단위 간 산포가 그대로라고 할 때, 시험 단위 수에 따른 {level} 신뢰구간 반폭의 변화. 대체로 곡선이 점선보다 낮은 곳에서 구간이 0을 배제한다."
  tuning: "시도별 검증 점수."
  tuning_first: "첫 번째 폴드의 시도별 검증 점수."
  curves: "관측값과 예측값. 세로선은 예측이 시작되는 곳이다."
  scatter: 관측값에 대한 예측값. 대각선 위에서 둘이 일치한다.
  scatter@classification: 각 모델이 행의 실제 클래스에 부여한 확률. 높을수록 좋다.
  chosen_by_difference: 전형, 최선, 최악 단위는 각각 차이가 중앙값인 단위, 후보 모델에 가장 유리한 단위, 가장 불리한 단위이다.
  chosen_by_error: 전형, 최선, 최악 단위는 각각 오차가 중앙값인 단위, 가장 작은 단위, 가장 큰 단위이다.
  sampled: "행 {count}개의 표본을 그렸다."
  by_step: "기점 이후 스텝별 {metric}. 그 스텝의 모든 시험 행에서 계산했다."
  by_fold: "폴드별 {metric}. 그 폴드의 모든 행에서 계산했다."
  by_both: "기점 이후 스텝별, 폴드별 {metric}."
  first_sets: "처음 {count}개의 시험 세트만 나타냈다."
  from_set: "시험 세트는 “{test_set}”이다."
  over_seeds: "후보 모델의 값은 학습 시드에 대한 평균이다."
  cut_off: "왼쪽 끝에 닿은 막대는 그 너머까지 이어진다."
alt:
  ranked: "모델 {count}개의 점수와 신뢰구간을 가장 좋은 점수 {best}부터 가장 나쁜 점수 {worst}까지 늘어놓은 점 그림."
  test_sets: "시험 세트 {count}개에서 각 모델의 점수를 나란히 놓은 점 그림."
  paired: "단위별 차이를 정렬한 그림. 후보 모델이 {units}개 중 {won}개에서 더 낫다."
  paired_in_time: 후보 모델과 가장 강한 baseline의 차이를 시간 순서로 그린 그림.
  width: "단위 수가 늘수록 신뢰구간의 폭이 줄어드는 곡선. 이 연구는 단위 {units}개에 표시했다."
  tuning: "강한 baseline {count}개의 시도별 검증 점수."
  curves: "시험 단위 {count}개의 시간에 따른 관측값과 예측값."
  scatter: 관측값에 대한 예측의 산점도. 예시 단위를 표시했다.
  by_step: 스텝별 점수의 선 그림.
  by_fold: 폴드별 점수의 점 그림.
  by_both: 스텝별 점수와 폴드별 점수.
axis:
  score: "{metric}, {better}"
  score_log: "{metric}, 로그 축, {better}"
  by_origin: 예측 기점(시간 순서)
  units_sorted: 시험 단위(후보 모델에 유리한 순)
  difference: "{metric} 차이"
  units: 시험 단위 수
  half_width: "반폭, {metric}"
  trial: 시도
  validation: "검증 {metric}"
  observed: "{target} 관측값"
  observed@classification: "{target}의 실제 클래스"
  predicted: "{target} 예측값"
  predicted@classification: 실제 클래스의 확률
  by_step: 기점 이후 스텝
  by_fold: 폴드
legend:
  candidate_better: 후보 모델이 나음
  baseline_better: baseline이 낫거나 같음
  mean_difference: "평균과 {level} 신뢰구간"
  projected: 예상 반폭
  this_study: 이 연구
  observed_gap: 관측된 차이의 크기
  trial: 시도
  best_so_far: 지금까지의 최선
  observed: 관측값
example:
  typical: 전형
  best: 최선
  worst: 최악
  only: 시험 단위
  named: "{kind}: {unit}"
failure:
  weak: 약한 baseline하고만 비교했다.
  untuned: baseline을 튜닝하지 않았다.
  means: 평균만 보고 이겼다고 주장했다.
  borrowed: baseline의 점수를 다른 분할, 파이프라인, 논문에서 가져왔다.
answer:
  weak: "단순 baseline {simple}개와 강한 baseline {strong}개를 실행했다."
  only_weak: 해당한다. 강한 baseline을 실행하지 않았다.
  untuned: "baseline {tuned}개를 같은 검증 설계에서 각각 최대 {budget}회 튜닝했다."
  none_tuned: 해당한다. 여기서 튜닝한 baseline이 없다.
  means: "판정은 {basis}에서 구한 짝지은 차이의 신뢰구간에 근거한다."
  no_claim: 이겼다고 주장하지 않는다.
  borrowed: 모든 baseline을 여기서 적합했고, 모든 모델을 같은 행에서 같은 코드로 채점했다.
  supplied: "모든 모델을 여기서 같은 행으로 채점했다. {names}의 예측은 제공받은 것이어서 학습 과정은 검증하지 못했다."
  but: "점검 가운데 {names} 항목도 참고한다."
criterion:
  "1": 1. 같은 분할과 지표로 단순 baseline 다섯 개와 강한 baseline 하나 이상을 비교한 표, 그리고 각각이 무엇을 재는지에 대한 설명.
  "2": 2. 가장 강한 baseline과의 짝지은 차이를 독립 단위에 대한 신뢰구간으로 제시하고 판정.
  "3": 3. 연습 문제 forecast-baselines, beats-baseline의 테스트 통과.
  met: 충족
  unmet: 미충족
  unknown: 근거 없음
evidence:
  table: "baseline 표에 다섯 유형과 강한 baseline {count}개가 모두 있다."
  table_with_stand_ins: "baseline 표에 다섯 유형(그중 둘은 대용으로 표시)과 강한 baseline {count}개가 모두 있다."
  types_missing: "baseline 표에 점수가 없는 유형: {baselines}."
  no_strong: 강한 baseline을 하나도 실행하지 않았다.
  verdict: "짝지은 비교에서 단위 {count}개에 대한 신뢰구간과 판정을 제시했다."
  verdict_in_time: "짝지은 비교에서 신뢰구간과 판정을 제시했다. 단위가 {count}개여서 구간은 시간 묶음에 대한 것이다."
  no_candidate: 비교할 후보 모델이 없다.
  no_interval: 신뢰구간을 계산할 수 없었다.
absent:
  declared: "해당 없음: 이유는 명세에 적혀 있다."
  because: "해당 없음. 저자가 밝힌 이유: “{reason}”"
finding:
  all_but_physics: "단순 baseline 네 유형과 강한 baseline {count}개를 실행했고, 물리식이 해당하지 않는 이유는 저자가 밝혔다."
model:
  parameters_first: "첫 번째 폴드에서 적합한 매개변수: {settings}."
