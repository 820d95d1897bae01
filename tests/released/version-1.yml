version: 1
title: A spec of version 1
task: forecast
data: {path: cells.csv, unit: cell, time: t, target: y}
split: {column: split, cutoff: 5}
metric: {name: mae, scale: 1000, label: mAh}
baselines:
  only: [mean, persistence, physics, trend_strong]
  physics: {formula: a - b*sqrt(t)}
  trend_strong: {search: {window: [3, 5]}}
candidates:
  - {name: New, predictions: new.csv, tuning: {trials: 2}}
