check:
  weak-baselines: baseline 구성
  baseline-failed: baseline 동작
  unequal-budget: 같은 예산
  search-edge: 충분한 탐색 범위
  unequal-inputs: 같은 입력
  split-unverified: 같은 분할
  duplicate-units: 단위 중복 없음
  target-in-features: 특징 누수 없음
  too-easy: 너무 쉽지 않음
  no-signal: 입력의 신호
  few-units: 충분한 단위 수
  dominated-metric: 지배적 단위 없음
  trivial-candidate: "상수가 아닌 후보"
  test-shift: "학습과 유사한 시험 데이터"
outcome:
  pass: 통과
  warn: 경고
  fail: 실패
  not_applicable: 해당 없음
finding:
  more: "그 밖의 {count}건은 results.json 파일에 있다."
  no_candidate: 후보 모델이 없다.
  types_off: "꺼 둔 baseline 유형: {baselines}."
  types_missing: "실행하지 못한 baseline 유형: {baselines}."
  no_physics: 물리식 baseline을 실행하지 못했다.
  no_strong: 강한 baseline을 하나도 실행하지 않았다.
  all_types: "단순 baseline 다섯 유형과 강한 baseline {count}개를 모두 실행했다."
  baseline_error: "{baseline} baseline이 실패했다({error})."
  all_fallbacks: "{baseline} baseline이 예측을 하나도 내지 못했다."
  fallbacks: "{baseline} baseline은 예측 {total}건 중 {count}건을 최근값으로 대신했다."
  fallbacks@table: "{baseline} baseline은 행 {total}개 중 {count}개를 평균 baseline으로 대신했다."
  trials_failed: "{baseline} baseline의 시도 {count}회가 실패했다({error})."
  none_failed: 실패한 baseline이 없다.
  untuned: "학습 데이터가 너무 적어 튜닝하지 못한 baseline: {baselines}."
  more_trials: "{name} 모델이 밝힌 시도는 {count}회인데, baseline에는 {budget}회만 허용했다."
  narrow_spaces: "{name} 모델이 밝힌 시도는 {count}회인데, {most}회보다 많이 쓴 baseline은 없다."
  undeclared_budget: "튜닝 예산을 밝히지 않은 모델: {names}."
  equal_budget: "baseline은 허용된 {budget}회 중 최대 {most}회를 썼고, 후보 모델이 밝힌 시도는 최대 {count}회이다."
  on_edge: "{baseline} baseline의 최선 설정이 탐색 범위의 끝에 있다({names})."
  no_edge: 가장 강한 baseline과 직접 지정한 탐색에서, 최선 설정이 탐색 범위의 끝에 놓인 경우는 없다.
  no_search: 설정을 둘 이상 탐색한 baseline이 없다.
  saw_target: "{name} 모델의 입력 목록에 목표값이 들어 있다."
  more_inputs: "{name} 모델은 baseline이 보지 못한 입력({names})을 보았다."
  unused_inputs: "{name} 모델은 어느 baseline도 쓰지 않은 입력({names})을 보았다."
  fewer_inputs: "baseline은 {name} 모델이 보지 못한 입력({names})을 썼다."
  equal_inputs: 밝힌 바에 따르면 후보 모델과 baseline의 입력이 같다.
  own_split: 분할은 데이터나 명세에 주어진 것이고, 예측은 키로 맞추었다.
  verified_split: 예측 파일에 이번에 뽑은 분할의 폴드 표시가 들어 있다.
  unverified_split: "분할을 무작위로 뽑았는데, {names} 모델이 같은 분할을 썼다는 근거가 없다."
  no_held_out: 떼어 둔 단위가 없다.
  too_coarse: 데이터의 값이 너무 단순해서 복제된 단위와 우연한 일치를 구별할 수 없다.
  duplicates: "시험 단위가 학습 단위와 똑같은 경우가 {count}건 있다(예: {names})."
  distinct: 학습 단위와 똑같은 시험 단위는 없다.
  no_features: 누수를 일으킬 만한 특징이 없다.
  identifier: "“{name}” 특징은 식별자로 보인다."
  determines: "“{name}” 특징 하나가 학습 데이터에서 목표값 변동의 {share}만큼을 설명한다."
  no_leak: 혼자서 목표값을 결정하거나 식별자로 보이는 특징은 없다.
  no_simple: 단순 baseline을 하나도 실행하지 않았다.
  nearly_perfect: "“{test_set}”에서 {baseline} baseline이 거의 완벽하다. 평균 baseline의 손실을 {share} 줄인다."
  not_trivial: 거의 완벽한 단순 baseline은 없다.
  no_mean: 평균 baseline과 다른 baseline 하나가 있어야 점검할 수 있다.
  too_few_to_tell: 단위가 너무 적어 알 수 없다.
  signal: 평균보다 분명히 나은 baseline이 하나 이상 있다.
  level_with_mean: "“{test_set}”에서 평균보다 분명히 나은 baseline이 없다."
  few_series: "“{test_set}”의 단위는 {count}개이므로, 판정은 시간 축에 근거하며 이 시계열에만 해당한다."
  no_verdict_possible: "“{test_set}”의 단위는 {count}개인데, 보수적 규칙에는 6개 이상이 필요하다."
  wide_intervals: "“{test_set}”의 단위는 {count}개뿐이다."
  enough_units: "모든 시험 세트에 단위가 {count}개 이상 있다."
  bounded_loss: 이 지표에서는 행 하나가 기여할 수 있는 크기에 한계가 있다.
  score_dominated: "“{test_set}”에서 단위 {total}개 중 {count}개가 가장 강한 baseline 손실의 {share}만큼을 차지한다."
  difference_dominated: "“{test_set}”에서 단위 {total}개 중 {count}개가 {name} 모델의 절대 차이 가운데 {share}만큼을 차지한다."
  spread_out: 상위 5%의 단위가 차지하는 몫은 점수와 차이 모두 절반 이하이다.
  constant: "{name}의 예측은 모든 행에서 같은 상수이다."
  constant_per_series: "{name}의 예측은 시계열마다 하나의 상수이다."
  not_constant: "상수만 예측하는 후보는 없다."
  no_shift: "시험 목표값은 학습 목표값과 뚜렷하게 다르지 않다."
  level_jump: "“{test_set}”에서 시계열의 {share} 정도가 이력으로는 예상할 수 없는 수준으로 이동한다."
  higher_level: "“{test_set}”의 목표값은 학습 데이터보다 뚜렷하게 높다."
  lower_level: "“{test_set}”의 목표값은 학습 데이터보다 뚜렷하게 낮다."
  class_shift: "“{test_set}”의 클래스 비율은 학습 데이터와 행의 {share}만큼 다르다."
  unseen_classes: "“{test_set}”에는 baseline이 학습에서 보지 못한 클래스가 있다: {names}."
  no_inputs: "{name}에는 입력이 있었지만, 어떤 baseline에도 입력이 없었다."
  trained_here: "분할이 검증되었다. 이 도구가 각 fold의 학습 행만으로 직접 학습한 모델: {names}."
remedy:
  types_off: 다시 켜거나, 해당하지 않는 이유를 설명한다.
  types_missing: 각각에 필요한 것은 baseline 표에 적혀 있다.
  no_physics: 해당 분야에 식이나 시뮬레이터가 있다면 baselines.physics 항목에 추가한다.
  no_strong: 강한 baseline을 하나 이상 켠다.
  baseline_error: 판정이 이 baseline을 다루지 못하므로 설정을 바로잡는다.
  all_fallbacks: 설정이 데이터에 맞는지 확인한다.
  fallbacks: 설정이 데이터에 맞는지 확인한다.
  trials_failed: 탐색 공간을 바로잡는다.
  untuned: 학습 데이터를 늘리거나, 튜닝하지 않은 baseline으로 해석한다.
  more_trials: tuning.budget 값을 높이거나 지운다.
  narrow_spaces: 강한 baseline의 탐색 공간을 넓힌다.
  undeclared_budget: 후보 모델의 tuning 항목에 예산을 적는다.
  on_edge: 그 baseline의 탐색 범위를 끝 너머까지 넓힌다.
  saw_target: 목표값을 빼고 다시 학습한다.
  more_inputs: baseline도 볼 수 있도록 data 항목에 지정한다.
  unused_inputs: 릿지, 커널, 부스팅 가운데 하나를 켠다.
  fewer_inputs: 양쪽에 같은 입력을 준다.
  unverified_split: split 명령의 출력으로 학습하고, 그 fold 열을 남겨 둔다.
  duplicates: 복제된 단위를 제외하거나 분할의 한쪽에 모은다.
  identifier: 실제 측정값이 아니라면 뺀다.
  determines: 목표값보다 먼저 알 수 있는 값인지 확인한다.
  nearly_perfect: 누수를 찾아보거나 더 어려운 과제를 세운다.
  level_with_mean: 정보가 더 많은 입력을 찾거나 시험 단위를 늘린다.
  few_series: 일반화하려면 독립 단위를 늘린다.
  no_verdict_possible: 시험 단위를 늘리거나 교차 검증한다.
  wide_intervals: 시험 단위를 늘리거나 교차 검증한다.
  score_dominated: 그 단위들을 살펴보고, 상대 오차 지표를 고려한다.
  score_dominated@classification: 비교 결과를 좌우하는 그 단위들을 살펴본다.
  difference_dominated: 그 단위들을 살펴보고, 상대 오차 지표를 고려한다.
  difference_dominated@classification: 비교 결과를 좌우하는 그 단위들을 살펴본다.
  constant: "의도한 예측값이 맞는지 확인한다."
  constant_per_series: "의도한 예측값이 맞는지 확인한다."
  level_jump: "의도한 변화가 아니라면 분할을 고친다. 의도한 것이라면 후보가 이를 미리 알지 못했는지 확인한다."
  higher_level: "의도한 변화가 아니라면 분할을 고친다. 의도한 것이라면 후보가 이를 미리 알지 못했는지 확인한다."
  lower_level: "의도한 변화가 아니라면 분할을 고친다. 의도한 것이라면 후보가 이를 미리 알지 못했는지 확인한다."
  class_shift: "의도한 변화가 아니라면 분할을 고친다. 의도한 것이라면 후보가 이를 미리 알지 못했는지 확인한다."
  unseen_classes: "모든 클래스가 학습 데이터에 들어가도록 분할한다."
  no_inputs: "후보의 입력을 data.features에 적는다."
caveat:
  sentence: "{verdict}(단, {caveats})."
  trivial-candidate: "예측이 상수에 불과함"
  constant_per_series: "예측이 시계열별 상수에 불과함"
  test-shift: "시험 목표값이 학습 목표값과 뚜렷하게 다름"
  weak-baselines: "어떤 baseline도 후보의 입력을 받지 못함"
