# Figures' captions, alternative texts, axes and legends.
figure:
  ranked: "{where}(단위 {units}개)의 모델 순위. 막대는 각 점수의 {level} 신뢰구간이고, 점선은 가장 강한 baseline이다. 비교는 짝지은 차이로 하므로, 막대가 겹쳐도 차이가 없다는 뜻은 아니다."
  shortened: "모델 {total}개 중 {count}개를 나타냈다."
  test_sets: "시험 세트별 점수. 모델은 “{test_set}”의 순위대로 놓았다. 막대는 {level} 신뢰구간이고, 점선은 각 세트에서 가장 강한 baseline이다."
  paired: "시험 단위마다 {candidate} 모델의 {metric} 값에서 가장 강한 baseline({baseline})의 값을 뺀 차이."
  paired_in_time: "시험 기간의 시점마다 {candidate} 모델의 {metric} 값에서 가장 강한 baseline({baseline})의 값을 뺀 차이."
  beyond_axis: "가장 극단적인 단위는 축 밖에 있으며, 전체 범위는 {low}부터 {high}까지이다."
  width: "단위 간 산포가 그대로라고 할 때, 시험 단위 수에 따른 {level} 신뢰구간 반폭의 변화. 대체로 곡선이 점선보다 낮은 곳에서 구간이 0을 배제한다."
  tuning: "완료된 시도별 검증 점수."
  tuning_first: "첫 번째 폴드에서 완료된 시도별 검증 점수."
  curves: "관측값과 예측값. 세로선은 예측이 시작되는 곳이다."
  array_curves: "{target} 관측값과 예측값(위), 그리고 예측값에서 관측값을 뺀 오차(아래)."
  array_maps: "{target} 관측값과 예측값(왼쪽), 그리고 예측값에서 관측값을 뺀 오차(오른쪽). 같은 색 막대 위의 그림은 척도가 같고, 첫째 축은 아래로 향한다."
  median_and_worst: "{name} 모델의 점수가 중앙값인 단위와 가장 나쁜 단위를 나타냈다."
  worst_row: "한 단위의 배열 가운데 평균 절대 오차가 가장 큰 것을 그렸다."
  middle_slice: "가운데 단면({index})을 나타냈다."
  thinned: "격자는 솎아서 그렸다."
  masked: "목표값에서 결측인 원소는 그리지 않았다."
  scatter: 관측값에 대한 예측값. 대각선 위에서 둘이 일치한다.
  scatter@classification: 각 모델이 행의 실제 클래스에 부여한 확률. 높을수록 좋다.
  scatter@classification@paper: "각 모델이 관측값의 실제 클래스에 부여한 확률. 높을수록 좋다."
  chosen_by_difference: 전형, 최선, 최악 단위는 각각 차이가 중앙값인 단위, 후보 모델에 가장 유리한 단위, 가장 불리한 단위이다.
  chosen_by_error: 전형, 최선, 최악 단위는 각각 오차가 중앙값인 단위, 가장 작은 단위, 가장 큰 단위이다.
  sampled: "행 {count}개의 표본을 그렸다."
  sampled@scores: "단위 {count}개의 표본만 그렸다."
  by_step: "기점 이후 스텝별 {metric}. 그 스텝의 모든 시험 행에서 계산했다."
  by_fold: "폴드별 {metric}. 그 폴드의 모든 행에서 계산했다."
  by_both: "기점 이후 스텝별, 폴드별 {metric}."
  first_sets: "처음 {count}개의 시험 세트만 나타냈다."
  from_set: "{where}의 결과이다."
  over_seeds: "후보 모델의 값은 학습 시드에 대한 평균이다."
  over_seeds@scores: "값은 반복 표본의 평균이다."
  cut_off: "화살표가 있는 막대는 축 너머까지 이어진다."
  fans: "관측값과 예측. 행마다 한 모델이다. 선은 중앙값이고 띠는 짝이 되는 분위수 사이이며, 가장 넓은 띠는 {low}부터 {high}까지이다. 세로선은 표시한 첫 기점이다."
  calibration: "전체 시험 행에서 본 명목 포함률 대 관측 포함률: 각 분위수와 각 중앙 구간. 보정이 잘된 모델은 대각선을 따르며, 구간이 대각선 아래이면 너무 좁은 것이다."
  ablations: "각 절제 모델의 {metric} 값에서 완전 모델의 값을 뺀 차이와 {level} 신뢰구간, {better}."
  subgroups: "하위 집단(단위 수)별로 {candidate} 모델의 {metric} 값에서 가장 강한 baseline({baseline})의 값을 뺀 차이와 {level} 신뢰구간, {better}."
  open_marker: "빈 표식은 표본이 부족해 구간이 없는 경우이다."
  horizons: "예측 시점별로 {candidate} 모델의 {metric} 값에서 가장 강한 baseline({baseline})의 값을 뺀 차이, {better}. 띠는 스텝별 {level} 신뢰구간이다."
  suite_top: "위: 연구별 {candidate} 모델. 막대는 짝지은 차이의 신뢰구간을 가장 강한 baseline의 {error} 값으로 나누고 1을 더한 것이다."
  suite: "전체 모델: 표지는 연구에 걸친 기하평균이다(원: 단순 baseline, 사각형: 강한 baseline, 마름모: 후보 모델). 점선의 왼쪽에 있으면 가장 강한 baseline보다 앞선 것이다."
  suite@scores: "전체 모델: 표지는 연구 전체의 기하평균이다(네모: baseline, 마름모: 후보 모델). 점선 왼쪽의 모델은 가장 강한 baseline보다 앞선다."
  suite_bars: "막대는 다중 비교를 보정하지 않은 {level} 신뢰구간이며, 화살표가 있는 막대는 축의 범위를 넘는다."
  suite_missing: "별표는 일부 연구에 점수가 없는 모델이다."
  agreement: "단위별로 본 {candidate} 모델과 가장 강한 baseline({baseline})의 {metric} 값. 대각선 위에서는 둘이 같다."
  distribution: "가장 강한 baseline({baseline})의 단위별 {metric} 값."
  pairs: "후보 모델의 모든 쌍. 번호는 점수가 좋은 순서이다. 진한 칸에서는 Holm 보정 뒤에도 행의 모델이 열의 모델보다 유의하게 낫다. 신뢰구간은 pairs.csv에 있다."
  pair_numbers: "숫자는 행의 {metric} 값에서 열의 값을 뺀 것이다."
  marker_size: "표지가 클수록 단위가 많다."

alt:
  ranked: "모델 {count}개의 점수와 신뢰구간을 가장 좋은 점수 {best}부터 가장 나쁜 점수 {worst}까지 늘어놓은 점 그림."
  test_sets: "시험 세트 {count}개에서 각 모델의 점수를 나란히 놓은 점 그림."
  paired: "단위별 차이를 정렬한 그림. 후보 모델이 {units}개 중 {won}개에서 더 낫다."
  paired_in_time: 후보 모델과 가장 강한 baseline의 차이를 시간 순서로 그린 그림.
  width: "단위 수가 늘수록 신뢰구간의 폭이 줄어드는 곡선. 이 연구는 단위 {units}개에 표시했다."
  tuning: "강한 baseline {count}개의 시도별 검증 점수."
  curves: "시험 단위 {count}개의 시간에 따른 관측값과 예측값."
  array_curves: "관측 곡선과 예측 곡선, 그리고 그 아래의 오차."
  array_maps: "관측한 장과 예측한 장의 색 지도, 그리고 그 옆의 오차 지도."
  scatter: 관측값에 대한 예측의 산점도. 예시 단위를 표시했다.
  by_step: 스텝별 점수의 선 그림.
  by_fold: 폴드별 점수의 점 그림.
  by_both: 스텝별 점수와 폴드별 점수.
  calibration: "명목 포함률 대 관측 포함률과 비교용 대각선."
  suite: "연구 {count}개에서 가장 강한 baseline 대비 각 모델의 {error} 값을 나타낸 점 그림."
  ablations: "절제 모델 {count}개와 완전 모델의 차이와 신뢰구간."
  subgroups: "하위 집단 {count}개에서 가장 강한 baseline과의 차이와 신뢰구간."
  horizons: "스텝별로 가장 강한 baseline과의 차이를 나타낸 선 그림."
  agreement: "후보 모델과 가장 강한 baseline의 점수 산점도."
  distribution: "가장 강한 baseline의 점수 히스토그램."
  pairs: "후보 모델 {count}개 가운데 서로 차이가 나는 쌍을 표시한 삼각 격자."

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
  element: "배열 내 위치"
  error: "오차"
  by_step: 기점 이후 스텝
  by_fold: 폴드
  level: "분위수 수준"
  share_below: "분위수 이하인 목표값의 비율"
  nominal: "구간의 명목 포함률"
  covered: "관측 포함률"
  ratio: "가장 강한 baseline 대비 {error}, 로그 축, 낮을수록 좋음"
  all_models: "전체 모델"

legend:
  candidate_better: 후보 모델이 나음
  candidate_better@paper: "후보 모델 우세"
  baseline_better: baseline이 낫거나 같음
  baseline_better@paper: "baseline 우세 또는 동률"
  mean_difference: "평균과 {level} 신뢰구간"
  projected: 예상 반폭
  this_study: 이 연구
  observed_gap: 관측된 차이의 크기
  trial: 시도
  best_so_far: 지금까지의 최선
  observed: 관측값
  error_of: "오차: {name}"
  one_study: "개별 연구"
  clear: "행의 모델이 앞섬"
  open: "가릴 수 없음"

example:
  typical: 전형
  median: "중앙값"
  best: 최선
  worst: 최악
  only: 시험 단위
  named: "{kind}: {unit}"
