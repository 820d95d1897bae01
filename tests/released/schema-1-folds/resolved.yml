version: 1
author: []
language: en
seed: 0
task: forecast
data:
  layout: long
  missing: []
  unit: cell
  time:
  - t
  id: []
  target: y
  features: []
  past_features: []
  future_features: []
  categorical: []
  season: 1
  exclude: []
split:
  train:
  - train
  validation: []
  test:
  - test
  test_units: []
  validation_units: []
  folds: 3
  cutoff: '9'
  score: all
metric:
  name: mae
  scale: 1
  also: []
baselines:
  only:
  - mean
  - persistence
  - physics
  - trend_strong
  mean:
    enabled: true
  persistence:
    enabled: true
  trend:
    enabled: true
  physics:
    layout: long
    missing: []
    enabled: true
    formula: a-b*t
    start: {}
    bounds: {}
  lookup:
    enabled: true
    by: []
  drift:
    enabled: true
  seasonal:
    enabled: true
  mean_strong:
    enabled: true
    search: {}
  persistence_strong:
    enabled: true
    search: {}
  trend_strong:
    enabled: true
    search: {}
  physics_strong:
    enabled: true
    search: {}
    start: {}
    bounds: {}
  lookup_strong:
    enabled: true
    search: {}
    by: []
  ridge:
    enabled: true
    search: {}
  kernel:
    enabled: true
    search: {}
  boosting:
    enabled: true
    search:
      max_iter:
      - 5
      - 10
  combination:
    enabled: true
  extra: []
tuning:
  budget: 2
  folds: 2
candidates:
- layout: long
  missing: []
  name: New
  tuning: {}
  primary: false
verdict:
  rule: guarded
  level: 0.95
  resamples: 5000
report:
  anonymous: false
course:
  exercise_results: []
