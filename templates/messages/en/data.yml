report:
  see_counts: "{table} accounts for every row of the data."
design:
  totals: "Left out as totals or averages of the rest: {count:row|rows}."
  unnamed: "Rows labelled {labels} are left out, since the split does not name them."
  missing_target: "Left out for lack of a target: {count:row|rows}."
column:
  account: Data
  rows_kind: Rows
  rows: Count
count:
  header: Further rows of the header
  totals: Totals or averages of the rest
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
  account: What was read, and what was scored.
  counts: From the rows read to the rows scored.
check:
  unscored-units: "Every test unit is scored"
  stray-predictions: "Predictions match the data"
  doubtful-reading: "Files are read as meant"
  season-gaps: "Seasons line up"
finding:
  serial_dates: "{column} is treated as plain numbers, though they look like a spreadsheet’s dates."
  empty_feature: "The feature {column} has no values, so no baseline could use it."
  all_scored: "Every unit that was meant for testing has a scored row."
  unscored_ends_early: "Not scored, for lack of any observation in the test period: {count} of {total} test series ({ids}). The results describe only those that were still observed."
  unscored_no_history: "Not scored, for lack of any observation before the forecast origin: {count} of {total} test series ({ids}). The results describe only those with a history."
  unscored_no_origin: "Not scored, because no candidate made a forecast for them: {count} of {total} test series ({ids}). The results describe only the others."
  unscored_no_target: "Not scored, for lack of any target value: {count} of {total} test series ({ids}). The results describe only the others."
  unscored_no_target@table: "Not scored, for lack of a target value: {count} of {total} test units ({ids}). The results describe only the others."
  nothing_supplied: "No predictions were supplied."
  no_stray: "Every supplied prediction belongs to a row of the data."
  stray: "Of the predictions of {name}, {count:row matches|rows match} nothing in the data and went unscored; the first is row {row}."
  read_plainly: "Nothing in the files suggests another reading."
  like_sheets: "The workbook has {count} sheets with the study's columns, and only the first of them was read."
  total_unit: "“{label}” in {column} is treated like any other, though its name suggests a summary of the rest."
  mixed_units: "{column} is treated as categories, though it seems to hold amounts in several units or spellings. This handicaps the baselines."
  class_na: "“NA” in {column} is treated as missing, though it resembles the names of the classes."
  no_local_clock: "The times have UTC offsets that fit no one time zone, so seasons follow UTC and not the local clock. This can handicap the seasonal baselines."
  labels_scored: "{name} gave labels, which are scored as probabilities of 0 and 1. This understates a model that has probabilities."
  flipped: "The predictions of {name} are taken to be for the class “{label}”, but they are higher where the class is “{other}”."
  too_dependent: "The errors in the test period are too autocorrelated, or the period too short, to tell."
  no_season@table: "A table has no season."
  no_season: "No season is declared."
  even_seasons: "Gaps in time do not shift the season."
  uneven_seasons: "The season counts rows, but {share} of the stretches of {count} rows span an unusual time. This handicaps the seasonal baselines."
remedy:
  serial_dates: "Set data.date_format to excel if they are dates, or else to none."
  empty_feature: "Check the column and data.missing. A spreadsheet’s formulas must be saved with their results."
  unscored_ends_early: "Check split.cutoff. If units drop out because of their outcome, say so beside the verdict."
  unscored_no_history: "Shorten split.horizon or move split.cutoff; or list these units under data.exclude."
  unscored_no_origin: "Forecast these series too, or list their units under data.exclude."
  unscored_no_target: "Check data.target and data.missing, or list these units under data.exclude."
  stray: "Check that the file is for these data, and that it writes ids and times as they do."
  like_sheets: "Name the one that you mean with data.sheet. To use them all, stack them in one sheet."
  total_unit: "If it is a summary, remove it, or list it under data.exclude."
  mixed_units: "Write the column as plain numbers in one unit, or list it under data.categorical."
  class_na: "List NA under data.not_missing if it is a class, or else under data.missing."
  no_local_clock: "Write local times without their offsets."
  labels_scored: "Supply probabilities, and name their column with the candidate's column key."
  flipped: "Name the class that they are for with data.positive."
  uneven_seasons: "Set data.frequency, so that gaps count as steps."
evidence:
  tests_not_collected: "In the supplied JUnit files, {count:test file|test files} could not be loaded, so the tests there never ran."
  no_tests: No test results were supplied (course.exercise_results).
  tests_passed: "All {count} tests in the supplied JUnit files pass, and they cover both exercises."
  tests_failed: "In the supplied JUnit files, {count:test fails|tests fail} and {passed} pass."
  tests_skipped: "In the supplied JUnit files, {count:test was|tests were} skipped."
  tests_missing: "{passed:test passes|tests pass}, but no test, suite or file is named after {names}."
account:
  files: "Read from {files}."
  sheet: "Read from {files}, sheet “{sheet}”."
  columns: Columns
  rows: Rows
  units: "Units ({unit})"
  target: "Target, a number: {name}"
  classes: "Target: {name}, with the classes {classes}"
  two_classes: "Target: {name}, with the classes {classes}; “{label}” is positive"
  time: "Time, as dates: {names}, from {first} to {last}"
  numeric_time: "Time, as numbers: {names}, from {first} to {last}"
  step: "{time}; the usual step is {step}"
  number: "Numbers: {names}"
  category: "Categories: {names}"
  date: "Dates: {names}"
  time_of_day: "Times of day: {names}"
  levels: "{count:level|levels}"
  unused: "Left out, as no series or time: {names}"
  text: "Free text, read as TF-IDF of words and word pairs: {names}"
step:
  number: "{count}"
  seconds: "{count:second|seconds}"
  minutes: "{count:minute|minutes}"
  hours: "{count:hour|hours}"
  days: "{count:day|days}"
  weekdays: "{count:weekday|weekdays}"
  months: "{count:month|months}"
unit_count:
  read: Units in the data
  excluded: Units excluded
  unnamed: Units outside the named split
  training: Units for training and validation only
  unscored: Test units with no row to score
  scored: Units scored
absent:
  only_time: "Not applicable: in a split in time, no training row has the time of a test row."
