report:
  see_counts: "{table} accounts for every row of the data."
design:
  unnamed: "Rows labelled {labels} are left out, since the split does not name them."
  missing_target: "Left out for lack of a target: {count:row|rows}."
column:
  rows_kind: Rows
  rows: Count
count:
  read: Read from the data
  footer: Below the table, with no time
  excluded: In excluded units
  unnamed: Outside the named split
  missing_target: With no target
  training: For training and validation
  unscored: In test units, as history or beyond the scored window
  unscored@history: History of test units, or beyond the scored window
  unscored@table: In test units, but not scored
  unscored_mixed: History, or beyond the scored window
  unscored_mixed@table: Not scored
  scored: Scored
  in_set: "Predictions scored in “{name}” ({units:unit|units})"
caption:
  counts: From the rows read to the rows scored.
check:
  season-gaps: "Seasons line up"
finding:
  no_season@table: "A table has no season."
  no_season: "No season is declared."
  even_seasons: "Gaps in time do not shift the season."
  uneven_seasons: "The season counts rows, but {share} of the stretches of {count} rows span an unusual time. This handicaps the seasonal baselines."
remedy:
  uneven_seasons: "Set data.frequency, so that gaps count as steps."
evidence:
  no_tests: No test results were supplied (course.exercise_results).
  tests_passed: "All {count} tests in the supplied JUnit files pass, and they cover both exercises."
  tests_failed: "In the supplied JUnit files, {count:test fails|tests fail} and {passed} pass."
  tests_skipped: "In the supplied JUnit files, {count:test was|tests were} skipped."
  tests_missing: "{passed:test passes|tests pass}, but no test, suite or file is named after {names}."
