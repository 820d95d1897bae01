version: 1
author: []
language: en
seed: 0
task: classification
data:
  layout: long
  missing: []
  unit: patient
  time: []
  id:
  - visit
  target: y
  features:
  - dose
  - age
  - site
  past_features: []
  future_features: []
  categorical: []
  season: 1
  exclude: []
split:
  column: split
  train:
  - train
  validation: []
  test:
  - test
  test_units: []
  validation_units: []
  score: all
metric:
  name: brier
  scale: 1
  also:
  - auroc
baselines:
  only:
  - mean
  - trend
  - lookup
  - ridge
  - kernel
  - combination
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
- layout: long
  missing: []
  name: forest
  tuning: {}
  primary: false
verdict:
  rule: guarded
  level: 0.95
  resamples: 5000
report:
  anonymous: false
  templates: t
course:
  exercise_results: []
