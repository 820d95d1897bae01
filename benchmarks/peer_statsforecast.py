"""The peer's side of `peer.py`. It runs in an environment of its own."""

import json

import pandas as pd
from statsforecast import StatsForecast
from statsforecast.models import HistoricAverage, Naive, RandomWalkWithDrift, SeasonalNaive
from utilsforecast.evaluation import evaluate
from utilsforecast.losses import mae

models = [
    HistoricAverage(alias="mean"),
    Naive(alias="persistence"),
    RandomWalkWithDrift(alias="drift"),
    SeasonalNaive(season_length=12, alias="seasonal"),
]
forecasts = StatsForecast(models, freq=1, n_jobs=-1).cross_validation(df=pd.read_parquet("series.parquet"), h=20)
scores = evaluate(forecasts.drop(columns="cutoff"), metrics=[mae], agg_fn="mean")
print(json.dumps(scores.drop(columns="metric").iloc[0].to_dict()))
