"""Writes Grunfeld's investment data, and cross-validates a random forest on the study's own folds."""

from pathlib import Path

import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import GridSearchCV, GroupKFold
from statsmodels.datasets import grunfeld

from baselines_report.cli import main

HERE = Path(__file__).parent
FEATURES = ["value", "capital", "year"]

grunfeld.load_pandas().data.to_csv(HERE / "firms.csv", index=False)
main(["split", str(HERE / "study.yml"), "-o", str(HERE / "split")])

train, test = (pd.read_csv(HERE / f"split/{side}.csv") for side in ("train", "test"))
for fold, rows in train.groupby("fold"):
    forest = RandomForestRegressor(40, random_state=0)
    search = GridSearchCV(forest, {"min_samples_leaf": [1, 3, 9]}, scoring="neg_mean_absolute_error", cv=GroupKFold())
    search.fit(rows[FEATURES], rows.invest, groups=rows.firm)
    test.loc[test.fold == fold, "prediction"] = search.predict(test.loc[test.fold == fold, FEATURES])
test.to_csv(HERE / "forest.csv", index=False)
