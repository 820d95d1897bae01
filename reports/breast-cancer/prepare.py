"""Writes the Wisconsin breast cancer data, and trains a small neural network on the study's own split."""

from pathlib import Path

import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from baselines_report.cli import main

HERE = Path(__file__).parent

cancer = load_breast_cancer(as_frame=True)
samples = cancer.data.assign(diagnosis=cancer.target_names[cancer.target])
samples.to_csv(HERE / "samples.csv", index_label="sample")
main(["split", str(HERE / "study.yml"), "-o", str(HERE / "split")])

train, validation, test = (pd.read_csv(HERE / f"split/{name}.csv") for name in ("train", "validation", "test"))
train, features = train.merge(validation), cancer.feature_names
network = make_pipeline(StandardScaler(), MLPClassifier(16, solver="lbfgs", max_iter=2000, random_state=0))
space = {"mlpclassifier__alpha": [0.1, 0.3, 1, 3, 10]}
search = GridSearchCV(network, space, scoring="neg_brier_score", cv=PredefinedSplit(train.validation_fold))
search.fit(train[features], train.diagnosis == "malignant")
test.assign(prediction=search.predict_proba(test[features])[:, 1]).to_csv(HERE / "network.csv", index=False)
