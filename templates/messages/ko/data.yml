report:
  see_counts: "데이터의 모든 행이 어디에 쓰였는지는 {table}에 정리했다."
design:
  unnamed: "분할에 지정되지 않아 제외한 라벨: {labels}."
  missing_target: "목표값이 없는 행 {count}개는 제외했다."
column:
  rows_kind: 행
  rows: 개수
count:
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
  counts: 읽은 행에서 채점한 행까지.
check:
  season-gaps: "계절 주기 정렬"
finding:
  no_season@table: "표 형태의 데이터에는 계절 주기가 없다."
  no_season: "계절 주기를 지정하지 않았다."
  even_seasons: "빠진 시점 때문에 계절 주기가 어긋나지 않는다."
  uneven_seasons: "계절 주기를 행 수로 세는데, 행 {count}개짜리 구간의 {share}만큼은 걸친 시간이 다르다. 계절을 쓰는 baseline에 불리하다."
remedy:
  uneven_seasons: "data.frequency를 지정해 빠진 시점도 한 스텝으로 세게 한다."
evidence:
  no_tests: 테스트 결과가 제공되지 않았다(course.exercise_results).
  tests_passed: "제공된 JUnit 파일의 테스트 {count}개가 모두 통과했고, 두 연습 문제를 모두 다룬다."
  tests_failed: "제공된 JUnit 파일에서 테스트 {count}개가 실패하고 {passed}개가 통과했다."
  tests_skipped: "제공된 JUnit 파일에서 테스트 {count}개를 건너뛰었다."
  tests_missing: "테스트 {passed}개가 통과했지만, {names} 이름이 붙은 테스트나 스위트, 파일이 없다."
