PYTHON ?= python3
UV := $(or $(shell command -v uv),.uv/bin/uv)
# This only adds and changes packages, so `make run` leaves a developer's test tools in place.
INSTALL = $(UV) pip install --quiet --build-constraints constraints.txt --editable .
PIN = $(UV) pip compile --quiet pyproject.toml --group dev --group installers --universal --python-version 3.11 \
	--no-annotate --custom-compile-command "make pins"
INDENT = .venv/bin/djhtml --tabwidth 2 $(1) templates && .venv/bin/djcss --tabwidth 2 $(1) static/css \
	&& .venv/bin/djjs --tabwidth 2 $(1) static/js

.PHONY: install run settings test test-lowest browser-test hosting-test release-check format lint pins check-pins bench upgrade-check stress

install: .venv/has-test-tools

# These files record what is installed, so that a later `make run` needs no internet.
.venv/has-kinroll: pyproject.toml constraints.txt | .venv
	@$(INSTALL) --python .venv --constraints constraints.txt
	@touch $@

.venv/has-test-tools: pyproject.toml constraints.txt | .venv
	@$(INSTALL) --python .venv --constraints constraints.txt --group dev
	@touch $@ .venv/has-kinroll

.uv/bin/uv:
	$(PYTHON) -m venv .uv
	.uv/bin/pip install --quiet --disable-pip-version-check --constraint constraints.txt uv

.venv .venv-lowest: | $(UV)
	@$(UV) venv --quiet $@

# Flags for `kinroll serve` go in ARGS: make run ARGS=--demo
run: .venv/has-kinroll
	.venv/bin/kinroll serve $(ARGS)

# Saves settings in the data folder: make settings ARGS="KINROLL_URL=https://kinroll.example.org"
settings: .venv/has-kinroll
	@.venv/bin/kinroll settings $(ARGS)

test: install
	.venv/bin/pytest -q -n auto --maxprocesses 4 --dist worksteal $(ARGS)

# The pins go in first, so that only Kinroll's own dependencies drop to their floors.
test-lowest: | .venv-lowest
	@$(INSTALL) --python .venv-lowest --constraints constraints.txt --group dev
	@$(UV) pip compile --quiet pyproject.toml --resolution lowest-direct --no-deps >.venv-lowest/floors.txt
	@$(INSTALL) --python .venv-lowest --constraints .venv-lowest/floors.txt
	.venv-lowest/bin/pytest -q -n auto --maxprocesses 4 --dist worksteal $(ARGS)

browser-test: install
	.venv/bin/pytest -q -n 2 --dist worksteal -m browser $(ARGS)

hosting-test: install
	.ci/needs caddy nginx-light
	.venv/bin/pytest -q -m hosting tests/hosting $(ARGS)

# What changes too seldom to try at every commit. Run it before each release, with PYTHON naming the newest Python.
release-check: test-lowest hosting-test
	.venv/bin/pytest -q -n 2 --every-seed tests/rulesets/games/test_starting_points.py
	UV=$(abspath $(UV)) .ci/check-install $(PYTHON)

format: install
	.venv/bin/ruff check --fix
	.venv/bin/ruff format
	$(call INDENT)

lint: install check-pins
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	$(call INDENT,--check)
	.venv/bin/mypy
	.venv/bin/lint-imports --no-cache
	.venv/bin/kinroll makemigrations --check --dry-run --settings tests.settings

# This keeps each pin that pyproject.toml still allows. For the newest of everything: make pins ARGS=--upgrade
pins: | $(UV)
	$(PIN) --output-file constraints.txt $(ARGS)

check-pins: | .venv
	@cp constraints.txt .venv/expected-pins.txt
	@$(PIN) --output-file .venv/expected-pins.txt
	@diff constraints.txt .venv/expected-pins.txt || { echo "The pins do not fit pyproject.toml. Run: make pins"; exit 1; }

# Release 0.2.0 with its own pins, which every figure is timed against.
.bench/0.2.0/.venv/has-kinroll: | $(UV)
	@mkdir -p .bench/0.2.0
	@git archive 7e8d9c7 | tar -x -C .bench/0.2.0
	@$(MAKE) -s -C .bench/0.2.0 UV=$(abspath $(UV)) .venv/has-kinroll

bench: install .bench/0.2.0/.venv/has-kinroll
	@.venv/bin/python benchmarks/run.py .bench/0.2.0 $(ARGS)

# Plays random campaigns in release 0.2.0, restores them here, and lists all that differs: make upgrade-check CAMPAIGNS=200
CAMPAIGNS ?= 24
upgrade-check: export DJANGO_SETTINGS_MODULE = kinroll.settings
upgrade-check: install .bench/0.2.0/.venv/has-kinroll
	@$(MAKE) -s -C .bench/0.2.0 UV=$(abspath $(UV)) install
	@rm -rf .bench/old .bench/new .bench/old.kinroll
	cd .bench/0.2.0 && export DATABASE_URL= KINROLL_DATA_DIR=../old PYTHONPATH=. && \
		.venv/bin/python ../../tests/upgrading/play.py 0 $(CAMPAIGNS) ../old.json && .venv/bin/kinroll backup ../old.kinroll
	KINROLL_DATA_DIR=.bench/new .venv/bin/python tests/upgrading/compare.py .bench/old.kinroll .bench/old.json

stress: install
	.venv/bin/python benchmarks/stress.py $(ARGS)
