PYTHON ?= python3
UV := $(or $(shell command -v uv),.uv/bin/uv)

.PHONY: install run test browser-test lint bench stress

install: $(UV)
	@$(UV) sync --quiet

.uv/bin/uv:
	$(PYTHON) -m venv .uv
	.uv/bin/pip install --quiet --disable-pip-version-check uv

# Flags for `kinroll serve` go in ARGS: make run ARGS=--demo
run: install
	.venv/bin/kinroll serve $(ARGS)

test: install
	.venv/bin/pytest -q -n auto --maxprocesses 4 $(ARGS)

browser-test: install
	.venv/bin/pytest -q -n 2 -m browser $(ARGS)

lint: install
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-cache
	.venv/bin/kinroll makemigrations --check --dry-run --settings tests.settings

bench: install
	@.venv/bin/python benchmarks/run.py $(ARGS)

stress: install
	.venv/bin/python benchmarks/stress.py
