version: 1
title: Capacity fade of simulated battery cells, against every baseline
description: >-
  The data and the ridge regression are those of the course chapter's worked example. Here the strong
  baselines search their default spaces, and the learned ones take part.
task: forecast
data: {path: cells.csv, unit: cell, time: cycle, target: capacity}
split: {column: split, test: [test, hot], cutoff: 200}
metric: {name: mae, scale: 1000, label: mAh, also: [rmse]}
baselines:
  persistence: {window: 10}
  physics: {formula: c0 - a*sqrt(cycle)}
  physics_strong: {formula: c0 - a*sqrt(cycle) - b*cycle}
report: {audience: course, unit: cell}
candidates:
  - name: Ridge
    note: A ridge regression from every tenth observed cycle to all later ones.
    predictions: ridge.csv
    tuning: {trials: 13, validation: leave-one-out over the training cells}
