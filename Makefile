PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint generate bench clean

demo: .venv/installed
	$(BIN)/gmcalc remap 5 0 10 100 200
	$(BIN)/gmcalc intercept 0,0,0 5 0,0,8 3,0,0
	$(BIN)/gmcalc solve 1 -6 11 -6
	$(BIN)/gmcalc rgb '#ff8000'
	$(BIN)/gmcalc intercept 0,0 5 @pos @vel -f point,time -p 2 -i examples/telemetry.csv

test: .venv/developing
	$(BIN)/pytest -q -n auto -rs

lint: .venv/developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict gmcalc

generate: .venv/developing
	$(BIN)/python -m tools.generate

# From a wheel and a current pip: an editable install, or an old pip's launcher, starts slowly.
bench:
	$(PYTHON) -m venv build/bench
	build/bench/bin/pip install -q --upgrade pip
	build/bench/bin/pip install -q '.[fast,bench]'
	build/bench/bin/python -m benchmarks $(PARTS)

clean:
	rm -rf .venv build

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --upgrade pip
	$(BIN)/pip install -q -e '.[fast]'
	touch $@

.venv/developing: .venv/installed
	$(BIN)/pip install -q -e '.[fast,dev]'
	touch $@
