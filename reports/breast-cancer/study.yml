version: 1
title: Diagnosing breast masses from the shape of cell nuclei
description: >-
  The Wisconsin Diagnostic Breast Cancer data, collected and labelled by W. H. Wolberg, W. N. Street and
  O. L. Mangasarian, as distributed with scikit-learn.
task: classification
data:
  path: samples.csv
  unit: sample
  target: diagnosis
  positive: malignant
  features: ["mean *", "* error", "worst *"]
split: {test_fraction: 0.35}
metric: {name: brier, also: [accuracy, auroc]}
baselines:
  physics:
    formula: a + b*`worst area` + c*`worst smoothness` + d*`mean texture`
    note: Log-odds from the three features that the data’s authors chose, using all of the samples.
candidates:
  - name: Neural network
    predictions: network.csv
    tuning: {trials: 5, validation: the baselines’ own folds}
