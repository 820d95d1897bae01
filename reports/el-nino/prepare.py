"""Writes monthly sea surface temperatures, and an autoregression's deciles from each of the study's origins."""

from pathlib import Path

import pandas as pd
from scipy.stats import norm
from statsmodels.datasets import elnino
from statsmodels.tsa.ar_model import AutoReg

from baselines_report.cli import main

HERE = Path(__file__).parent

values = elnino.load_pandas().data.drop(columns="YEAR").to_numpy().ravel()
monthly = pd.Series(values, pd.date_range("1950-01", periods=len(values), freq="MS", name="month"), name="temperature")
monthly.to_csv(HERE / "sea.csv")
main(["split", str(HERE / "study.yml"), "-o", str(HERE / "split")])

asked = pd.read_csv(HERE / "split/predictions.csv", parse_dates=["month", "origin"])
for origin, rows in asked.groupby("origin"):
    forecast = AutoReg(monthly[:origin], 3, seasonal=True).fit().get_prediction(rows.month.min(), rows.month.max())
    for column in asked.filter(like="prediction_q"):
        level = float(column.removeprefix("prediction_q"))
        asked.loc[rows.index, column] = norm.ppf(level, forecast.predicted_mean, forecast.se_mean)
asked.to_csv(HERE / "autoregression.csv", index=False)
