version: 1
title: Predicting a firm’s investment from its value and capital
description: >-
  Eleven large United States firms from 1935 to 1954, from Grunfeld’s thesis as reconstructed by Kleiber
  and Zeileis and distributed with statsmodels. Amounts are in 1947 dollars.
task: regression
data: {path: firms.csv, unit: firm, time: year, target: invest, features: [value, capital]}
split: {folds: 5}
metric: {name: mae, also: [r2]}
baselines:
  physics:
    formula: a + b*value + c*capital
    note: Grunfeld’s investment equation.
report:
  unit: firm
  labels: {invest: investment, value: market value, capital: capital stock}
candidates:
  - name: Random forest
    predictions: forest.csv
    tuning: {trials: 3, validation: 5 folds of whole training firms}
