version: 1
title: Capacity fade of simulated battery cells
description: >-
  Eighty simulated cells lose capacity with the square root of the cycle number and, more slowly, in
  proportion to it. The cells of the test set “hot” fade 1.8 times as fast as the others.
task: forecast
data:
  unit: cell
  time: cycle
  target: capacity
split:
  column: split
  test: [test, hot]
  cutoff: 200
metric:
  name: mae
  scale: 1000
  label: mAh
baselines:
  only: [mean, persistence, trend, physics, lookup, trend_strong, physics_strong, lookup_strong]
  persistence:
    window: 10
  trend:
    window: 100
  physics:
    formula: c0 - a*sqrt(cycle)
  trend_strong:
    search:
      window: [25, 50, 100, 200]
  physics_strong:
    formula: c0 - a*sqrt(cycle) - b*cycle
    search:
      window: [200]
  lookup_strong:
    search:
      anchor: [10]
report:
  audience: course
candidates:
  - name: Ridge
    note: A ridge regression from every tenth observed cycle to all later ones.
    tuning:
      trials: 13
      validation: leave-one-out over the training cells
