PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test site

demo: .venv/runtime.stamp
	$(BIN)/baselines-report demo

test: .venv/dev.stamp
	$(BIN)/baselines-report setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses auto --dist loadfile

site: .venv/dev.stamp
	$(BIN)/python reports/build.py

.venv/runtime.stamp: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/dev.stamp: .venv/runtime.stamp
	$(BIN)/pip install --quiet --editable '.[dev]'
	# statsforecast holds pandas below 3, but works with it. Test the pandas that most users get.
	$(BIN)/pip install --quiet --upgrade --no-warn-conflicts pandas
	touch $@
