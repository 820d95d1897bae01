"""The stand-in for a trend: a line, or a logistic curve, on the best features."""

from baselines_report._baselines.protocol import Output
from baselines_report._baselines.settings import COUNT, Setting, Settings, Space, ladder
from baselines_report._baselines.table.shared import TableBaseline
from baselines_report._data.splitting import TableFold

# Too small to change a fit, but enough to keep separable classes and collinear inputs finite.
_PENALTY = 1e-6


class Trend(TableBaseline):
    id = "trend"
    stand_in = True

    def predict(self, fold: TableFold, settings: Settings) -> Output:
        count, every = settings.get("features", 1), list(range(fold.x.shape[1]))
        columns = every if count == "all" else self.best_features(fold, count)
        encode = self.encoder(fold, columns, wide=True)
        model = self.linear_model(_PENALTY, settings)
        values = self.fit_predict(model, encode(fold.x[:, columns]), fold.y, fold.query[:, columns], encode)
        return self.output(values, features=None if count == "all" else self.names(columns))


class TrendStrong(Trend):
    id = "trend_strong"
    role = "strong"
    costly = True
    settings = {"features": Setting(1, COUNT)}

    def space(self) -> Space:
        counts = ladder([1, 2, 3, 4, 6, 8, 12, 18, 27], max(len(self.problem.features), 2))
        return {"features": [*counts, "all"] if len(self.problem.features) > 1 else counts}
