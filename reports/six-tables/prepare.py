"""Writes six small tables, each with its split and the predictions of a blend and of its two halves."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import datasets
from sklearn.ensemble import ExtraTreesClassifier, ExtraTreesRegressor
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from statsmodels.datasets import anes96, fair, star98

HERE = Path(__file__).parent


def write(name: str, x: pd.DataFrame, y: pd.Series) -> None:
    distinct = ~x.duplicated()  # A copy on both sides of the split would be a leak.
    x, y, classes = x[distinct].convert_dtypes(), y[distinct], y.nunique() < 10
    test = np.random.default_rng(0).permutation(len(y)) < len(y) // 3
    linear = make_pipeline(StandardScaler(), LogisticRegression() if classes else Ridge())
    trees = (ExtraTreesClassifier if classes else ExtraTreesRegressor)(200, random_state=0)
    halves = [getattr(m.fit(x[~test], y[~test]), "predict_proba" if classes else "predict")(x) for m in (linear, trees)]
    table = x.add_prefix("x_").assign(target=y, part=np.where(test, "test", "train"))
    models = {"Blend": np.mean(halves, axis=0), "Without trees": halves[0], "Without the linear model": halves[1]}
    predictions = {}
    for model, values in models.items():
        predictions |= {f"{model}_{c}": p for c, p in enumerate(values.T)} if classes else {model: values}
    table.assign(**predictions).to_csv(HERE / f"{name}.csv", index_label="id")


write("diabetes", *datasets.load_diabetes(return_X_y=True, as_frame=True, scaled=False))
write("wine", *datasets.load_wine(return_X_y=True, as_frame=True))
write("cancer", *datasets.load_breast_cancer(return_X_y=True, as_frame=True))
election, schools, affairs = (source.load_pandas() for source in (anes96, star98, fair))
write("election", election.data.drop(columns="vote"), election.data.vote.astype(int))
write("schools", schools.exog, 100 * schools.endog.NABOVE / schools.endog.sum(axis=1))
write("affairs", affairs.exog[::4], (affairs.endog[::4] > 0).astype(int))
