"""What a user would write in place of the toolkit: the same families, budget and folds in plain scikit-learn.

Usage: python benchmarks/plain_search.py ARENA_STUDY_FOLDER
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import ensemble, linear_model, neighbors, svm
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import RandomizedSearchCV
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

data = pd.read_parquet(Path(sys.argv[1], "data.parquet"))
x, train, classes = data.filter(like="x_"), data.part == "train", not pd.api.types.is_numeric_dtype(data.y)
numbers = list(x.select_dtypes("number"))
texts = [column for column in x if column not in numbers and x[column].str.len().mean() > 50]
encoding = make_column_transformer(
    (StandardScaler(), numbers),
    (OneHotEncoder(handle_unknown="ignore"), [column for column in x if column not in numbers + texts]),
    *((TfidfVectorizer(max_features=300), column) for column in texts),
    sparse_threshold=0,
)
kind = "Classifier" if classes else "Regressor"
families = [
    (getattr(neighbors, f"KNeighbors{kind}")(), {"n_neighbors": range(1, 21)}),
    (linear_model.LogisticRegression(max_iter=200), {"C": np.logspace(-3, 3, 13)})
    if classes
    else (linear_model.Ridge(), {"alpha": np.logspace(-4, 4, 17)}),
    (svm.SVC() if classes else svm.SVR(), {"C": np.logspace(-1, 3, 5), "gamma": np.logspace(-4, 0, 5)}),
    (getattr(ensemble, f"RandomForest{kind}")(), {"max_features": ["sqrt", 0.33, 0.7], "min_samples_leaf": [1, 5]}),
    (
        getattr(ensemble, f"HistGradientBoosting{kind}")(),
        {"learning_rate": [0.05, 0.1], "max_leaf_nodes": [4, 8, 16, 31], "min_samples_leaf": [2, 5, 20]},
    ),
]
for model, space in families:
    pipeline = Pipeline([("encoding", encoding), ("model", model)])
    space = {f"model__{name}": values for name, values in space.items()}
    search = RandomizedSearchCV(pipeline, space, n_iter=20, cv=5, n_jobs=-1, random_state=0)
    print(type(model).__name__, search.fit(x[train], data.y[train]).score(x[~train], data.y[~train]))
