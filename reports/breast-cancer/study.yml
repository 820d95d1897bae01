version: 1
title: Diagnosing breast masses from the shape of cell nuclei
description: >-
  We used the Wisconsin Diagnostic Breast Cancer data [@street1993], collected and labelled by W. H. Wolberg,
  W. N. Street and O. L. Mangasarian, as distributed with scikit-learn.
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
    cite: street1993
report:
  audience: paper
  prefix: S
  unit: sample
  bibliography: sources.bib
candidates:
  - name: Neural network
    note: A perceptron with one hidden layer of 16 neurons and a tuned L2 penalty.
    predictions: network.csv
    tuning: {trials: 5, validation: the baselines’ own folds}
