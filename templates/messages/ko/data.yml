report:
  see_counts: "데이터의 모든 행이 어디에 쓰였는지는 {table}에 정리했다."
design:
  totals: "나머지의 합계나 평균인 행 {count}개는 제외했다."
  unnamed: "분할에 지정되지 않아 제외한 라벨: {labels}."
  missing_target: "목표값이 없는 행 {count}개는 제외했다."
column:
  account: 데이터
  rows_kind: 행
  rows: 개수
count:
  header: 머리글에 딸린 행
  totals: 나머지의 합계나 평균인 행
  read: 데이터에서 읽은 행
  footer: 표 아래에 있고 시간이 없는 행
  excluded: 제외한 단위의 행
  unnamed: 지정한 분할 밖의 행
  missing_target: 목표값이 없는 행
  training: 학습과 검증에 쓴 행
  unscored: 시험 단위의 이력이거나 채점 구간 밖인 행
  unscored@history: 시험 단위의 이력이거나 채점 구간 밖인 행
  unscored@table: 시험 단위의 행 가운데 채점하지 않은 행
  unscored_mixed: 이력이거나 채점 구간 밖인 행
  unscored_mixed@table: 채점하지 않은 행
  scored: 채점한 행
  in_set: "“{name}”에서 채점한 예측(단위 {units}개)"
caption:
  account: 읽은 데이터와 채점한 데이터.
  counts: 읽은 행에서 채점한 행까지.
check:
  unscored-units: "모든 시험 단위의 채점"
  stray-predictions: "예측과 데이터의 대응"
  doubtful-reading: "파일의 해석"
  season-gaps: "계절 주기 정렬"
finding:
  serial_dates: "{column} 열은 스프레드시트의 날짜 일련번호로 보이지만 수치로 다루었다."
  empty_feature: "특징 {column}에는 값이 하나도 없어 어느 baseline도 쓰지 못했다."
  all_scored: "시험 대상인 모든 단위에 채점한 행이 있다."
  unscored_ends_early: "시험 시계열 {total}개 가운데 {count}개({ids})는 시험 구간에 관측이 없어 채점하지 않았다. 결과는 그때까지 관측이 이어진 시계열에만 해당한다."
  unscored_no_history: "시험 시계열 {total}개 가운데 {count}개({ids})는 예측 기점 이전의 관측이 없어 채점하지 않았다. 결과는 이력이 있는 시계열에만 해당한다."
  unscored_no_origin: "시험 시계열 {total}개 가운데 {count}개({ids})는 어느 후보도 예측하지 않아 채점하지 않았다. 결과는 나머지에만 해당한다."
  unscored_no_target: "시험 시계열 {total}개 가운데 {count}개({ids})는 목표값이 전혀 없어 채점하지 않았다. 결과는 나머지에만 해당한다."
  unscored_no_target@table: "시험 단위 {total}개 가운데 {count}개({ids})는 목표값이 없어 채점하지 않았다. 결과는 나머지에만 해당한다."
  nothing_supplied: "제공된 예측이 없다."
  no_stray: "제공된 예측은 모두 데이터의 행에 대응한다."
  stray: "{name}의 예측 가운데 {count}개 행은 데이터에 대응하는 행이 없어 채점하지 않았다. 그 첫 행은 {row}행이다."
  read_plainly: "파일을 달리 읽어야 할 정황은 없다."
  like_sheets: "연구에 쓰는 열을 가진 시트가 {count}개인데, 그중 첫 시트만 읽었다."
  total_unit: "{column} 열의 “{label}” 항목은 이름으로 보아 나머지의 요약일 수 있으나, 다른 항목과 똑같이 다루었다."
  mixed_units: "{column} 열은 단위나 표기가 섞인 수량으로 보이지만 범주로 다루었다. baseline에 불리하다."
  class_na: "{column} 열의 “NA”는 클래스 이름과 비슷하지만 결측으로 다루었다."
  no_local_clock: "시각의 UTC 오프셋이 어느 한 시간대와도 맞지 않아, 계절 주기가 현지 시각이 아닌 UTC를 따른다. 계절을 쓰는 baseline에 불리할 수 있다."
  labels_scored: "{name}의 예측은 라벨이어서 확률 0과 1로 채점했다. 확률을 낼 수 있는 모델이라면 성능이 낮게 평가된다."
  flipped: "{name}의 예측을 “{label}” 클래스에 대한 값으로 보았으나, 실제 클래스가 “{other}”인 행에서 값이 더 높다."
  too_dependent: "시험 구간이 짧거나 오차의 자기상관이 커서 알 수 없다."
  no_season@table: "표 형태의 데이터에는 계절 주기가 없다."
  no_season: "계절 주기를 지정하지 않았다."
  even_seasons: "빠진 시점 때문에 계절 주기가 어긋나지 않는다."
  uneven_seasons: "계절 주기를 행 수로 세는데, 행 {count}개짜리 구간의 {share}만큼은 걸친 시간이 다르다. 계절을 쓰는 baseline에 불리하다."
remedy:
  serial_dates: "날짜가 맞다면 data.date_format을 excel로, 아니라면 none으로 지정한다."
  empty_feature: "그 열과 data.missing을 확인한다. 스프레드시트의 수식은 계산 결과와 함께 저장해야 한다."
  unscored_ends_early: "split.cutoff를 확인한다. 단위가 결과 때문에 탈락했다면 판정과 함께 밝힌다."
  unscored_no_history: "split.horizon을 줄이거나 split.cutoff를 옮긴다. 또는 이 단위들을 data.exclude에 적는다."
  unscored_no_origin: "이 시계열들도 예측하거나, 그 단위를 data.exclude에 적는다."
  unscored_no_target: "data.target과 data.missing을 확인하거나, 이 단위들을 data.exclude에 적는다."
  stray: "이 데이터에 대한 예측 파일이 맞는지, id와 시간의 표기가 데이터와 같은지 확인한다."
  like_sheets: "쓸 시트를 data.sheet에 적는다. 모두 쓰려면 한 시트로 합친다."
  total_unit: "요약이 맞다면 지우거나 data.exclude에 적는다."
  mixed_units: "열 전체를 한 단위의 수치로 적거나, data.categorical에 적는다."
  class_na: "NA가 클래스라면 data.not_missing에, 아니라면 data.missing에 적는다."
  no_local_clock: "오프셋 없이 현지 시각으로 적는다."
  labels_scored: "확률을 제공하고, 그 열을 후보의 column 항목에 적는다."
  flipped: "예측이 가리키는 클래스를 data.positive에 적는다."
  uneven_seasons: "data.frequency를 지정해 빠진 시점도 한 스텝으로 세게 한다."
evidence:
  tests_not_collected: "제공된 JUnit 파일에서 테스트 파일 {count}개를 불러오지 못해, 그 안의 테스트는 실행되지 않았다."
  no_tests: 테스트 결과가 제공되지 않았다(course.exercise_results).
  tests_passed: "제공된 JUnit 파일의 테스트 {count}개가 모두 통과했고, 두 연습 문제를 모두 다룬다."
  tests_failed: "제공된 JUnit 파일에서 테스트 {count}개가 실패하고 {passed}개가 통과했다."
  tests_skipped: "제공된 JUnit 파일에서 테스트 {count}개를 건너뛰었다."
  tests_missing: "테스트 {passed}개가 통과했지만, {names} 이름이 붙은 테스트나 스위트, 파일이 없다."
account:
  files: "읽은 파일: {files}."
  sheet: "읽은 파일: {files}, “{sheet}” 시트."
  columns: 열
  rows: 행
  units: "단위({unit})"
  target: "목표값(수치): {name}"
  classes: "목표값: {name}, 클래스는 {classes}"
  two_classes: "목표값: {name}, 클래스는 {classes}, 양성은 “{label}”"
  time: "시간(날짜): {names}, {first}부터 {last}까지"
  numeric_time: "시간(수치): {names}, {first}부터 {last}까지"
  step: "{time}, 보통 간격은 {step}"
  number: "수치: {names}"
  category: "범주: {names}"
  date: "날짜: {names}"
  time_of_day: "시각: {names}"
  levels: "수준 {count}개"
  unused: "시계열도 시점도 아니어서 제외한 열: {names}"
  text: "자유 텍스트(단어와 단어 쌍의 TF-IDF로 읽음): {names}"
step:
  number: "{count}"
  seconds: "{count}초"
  minutes: "{count}분"
  hours: "{count}시간"
  days: "{count}일"
  weekdays: "평일 {count}일"
  months: "{count}개월"
unit_count:
  read: 데이터에 있는 단위
  excluded: 제외한 단위
  unnamed: 지정한 분할 밖의 단위
  training: 학습과 검증에만 쓴 단위
  unscored: 시험 대상이지만 채점할 행이 없는 단위
  scored: 채점한 단위
absent:
  only_time: "해당 없음: 시간으로 분할하면 시험 행과 시점이 같은 학습 행이 없다."
