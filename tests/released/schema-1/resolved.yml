version: 1
title: A spec of version 1
author: []
language: en
seed: 0
task: forecast
data:
  layout: long
  missing: []
  path: cells.csv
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
  column: split
  train:
  - train
  validation: []
  test:
  - test
  test_units: []
  validation_units: []
  cutoff: '5'
  score: all
metric:
  name: mae
  scale: 1000.0
  label: mAh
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
    formula: a - b*sqrt(t)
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
    search:
      window:
      - 3
      - 5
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
    search: {}
  combination:
    enabled: true
  extra: []
tuning:
  folds: 5
  budget: 20
candidates:
- layout: long
  missing: []
  predictions: new.csv
  name: New
  tuning:
    trials: 2
  primary: false
verdict:
  rule: guarded
  level: 0.95
  resamples: 5000
report:
  anonymous: false
course:
  exercise_results: []
