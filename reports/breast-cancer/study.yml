version: 1
title: Diagnosing breast masses from the shape of cell nuclei
description: >-
  We used the Wisconsin Diagnostic Breast Cancer data [@street1993], collected and labelled by W. H. Wolberg,
  W. N. Street and O. L. Mangasarian, as distributed with scikit-learn. Ten properties of the nuclei are each given as
  their mean, their standard error and their “worst” (largest) value.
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
    note: >-
      Log-odds from three features. The coefficients were fitted to the training samples, but the data’s authors chose
      the features on all samples, which may flatter this baseline.
    cite: street1993
report:
  audience: paper
  prefix: S
  unit: sample
  bibliography: sources.bib
candidates:
  - name: MLP
    note: >-
      A multilayer perceptron with 16 rectified hidden neurons, fitted by L-BFGS to standardised features. Its L2
      penalty was chosen from 0.1, 0.3, 1, 3 and 10.
    predictions: network.csv
    tuning: {trials: 5, validation: "L2 penalty = 3, chosen on the same five folds as the baselines"}
