# Confirm each line marked "{{ mark }}". Then run `baselines-report check` on this file.
version: 1
title: {{ title }}
task: {{ guess.task }}  # {{ mark }}: forecast, regression or classification
data:
{% for key, value in given.items() %}
  {{ key }}: {{ value }}
{% endfor %}
{% for key, value in guess.data.items() %}
  {{ key }}: {{ value }}  # {{ mark }}{{ ((": " ~ hints[key]) if key in hints else "") | comment }}
{% endfor %}
split:
{% for key, value in guess.split.items() %}
  {{ key }}: {{ value }}  # {{ mark }}{{ ((": " ~ hints[key]) if key in hints else "") | comment }}
{% endfor %}
metric: {{ guess.metric }}  # {{ mark }}: or {{ ("accuracy, log_loss, auroc" if guess.task == "classification" else "rmse, mape, r2" if guess.task == "regression" else "rmse, smape, mase") | comment }}
baselines:
  physics:  # Uncomment one formula from your field, or write your own. Other names are fitted.
{% for name, formula in formulas.items() %}
    # formula: {{ formula }}  # {{ name | comment }}
{% endfor %}
candidates:  # Your model. `baselines-report split` writes the rows to predict.
{% for column in guess.candidates %}
  - {name: {{ column }}, column: {{ column }}}  # {{ mark }}
{% else %}
  # - name: My model
  #   predictions: predictions.csv
  #   tuning: {trials: 20}
{% endfor %}
