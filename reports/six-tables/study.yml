version: 1
title: A blend of a linear model and trees on six small tables
description: >-
  The diabetes, wine and breast cancer data are those distributed with scikit-learn. The 1996 American National
  Election Study, the STAR school results of 1998 and Fair’s survey of affairs are those distributed with statsmodels.
  A third of each table was drawn at random for testing.
data: {id: id, target: target, features: [x_*]}
split: {column: part}
task: classification
metric: brier
baselines:
  physics: {not_applicable: These tables have no accepted formula.}
candidates:
  - name: Blend
    note: The mean of a penalised linear model and 200 extremely randomised trees, with default settings.
    tuning: {trials: 1}
  - {name: Without trees, ablation_of: Blend}
  - {name: Without the linear model, ablation_of: Blend}
studies:
  - name: Diabetes
    task: regression
    metric: rmse
    data: {path: diabetes.csv}
    slices: [x_sex]
    report: {unit: patient, labels: {target: disease progression, x_sex: sex}}
  - {name: Wine, data: {path: wine.csv}, report: {unit: wine, labels: {target: cultivar}}}
  - {name: Breast cancer, data: {path: cancer.csv}, report: {unit: sample, labels: {target: diagnosis}}}
  - {name: Election, data: {path: election.csv}, report: {unit: voter, labels: {target: vote}}}
  - name: Schools
    task: regression
    metric: mae
    data: {path: schools.csv}
    report: {unit: district, labels: {target: the share above the national median}}
  - {name: Affairs, data: {path: affairs.csv}, report: {unit: respondent, labels: {target: any affair}}}
