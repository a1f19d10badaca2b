# `make run` and `make test` need only Python 3.11+, make and a C compiler. All that they install goes in .venv.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := -m pip --disable-pip-version-check install --quiet --constraint constraints.txt
PIP := $(BIN)/python $(INSTALL)

# Folders are listed too, so that deleting a file also rebuilds.
SOURCES := setup.py pyproject.toml $(shell find simulator strategies -name __pycache__ -prune -o -print)

.PHONY: run test test-shortcuts test-golden lint reports notebooks benchmark install clean

run: .venv/built
	$(BIN)/hordesim run black-plague --heroes 1-6 --games 60 --seed 1 --chart win-rates.png

test: .venv/built .venv/tools
	$(BIN)/pytest

# These two try another Python, in an environment of its own. For example: make test-golden PYTHON=python3.14
OTHER = .venv/python$(shell $(PYTHON) -c 'import sysconfig; print(sysconfig.get_config_var("LDVERSION"))')

test-shortcuts:
	$(PYTHON) -m venv --clear $(OTHER)
	$(OTHER)/bin/python $(INSTALL) mypy pytest setuptools
	$(OTHER)/bin/pytest --noconftest tests/native/test_shortcuts.py

test-golden: test-shortcuts
	HORDESIM_BUILD_CACHE=.venv/native $(OTHER)/bin/python $(INSTALL) ".[testing]"
	$(OTHER)/bin/python -P -c 'import simulator; assert simulator.COMPILED, "the engine was not compiled"'
	$(OTHER)/bin/pytest tests/golden

lint: .venv/built .venv/tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

reports: .venv/built
	$(BIN)/python reports/make.py

notebooks: .venv/built .venv/tools
	$(BIN)/python notebooks/execute.py

# For example: make benchmark OPTIONS="--size 3"
benchmark: .venv/benchmark/built
	.venv/benchmark/bin/python benchmarks/speed.py $(OPTIONS)

install: .venv/built .venv/tools

clean:
	rm -rf .venv hordesim.egg-info

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("hordesim needs Python 3.11+: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/built: $(SOURCES) constraints.txt | $(BIN)/python
	@echo "Building hordesim. The first build compiles the engine, which takes about 4 minutes on two cores."
	HORDESIM_BUILD_CACHE=.venv/native $(PIP) .
	@touch $@

# Naming the installed project adds its extras without building it again.
.venv/tools: pyproject.toml constraints.txt | .venv/built
	$(PIP) "hordesim[dev]"
	@touch $@

# The simulators that we compare with are not dependencies, so they get an environment of their own.
.venv/benchmark/built: .venv/built
	$(BIN)/python -m venv .venv/benchmark
	HORDESIM_BUILD_CACHE=.venv/native .venv/benchmark/bin/python $(INSTALL) . catanatron==3.2.1 open_spiel==2.0.2
	@touch $@
