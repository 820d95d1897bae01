version: 1
title: Probabilistic forecasts of the sea surface temperature off Peru
description: >-
  Monthly mean temperatures of the Niño 1+2 region, 1950 to 2010, from NOAA's ERSST data as distributed with
  statsmodels.
task: forecast
data: {path: sea.csv, time: month, frequency: MS, target: temperature, season: 12}
split: {horizon: 6, origins: 50}
metric: {name: mql, label: °C, also: [coverage, mae]}
baselines:
  physics:
    formula: a + b*month + c*sin(2*pi*month/12) + d*cos(2*pi*month/12)
    note: Slow warming, plus the yearly cycle of sunlight and upwelling.
candidates:
  - name: Autoregression
    note: An AR(3) model with monthly means and normal errors, refitted at every origin.
    predictions: autoregression.csv
    tuning: {trials: 1, validation: none; the order was fixed in advance}
