PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint

demo: .venv/.installed
	$(BIN)/bridge-sql demo

# The browser tests use a Chromium on PATH, or else Playwright's own.
test: .venv/.installed-dev
	command -v chromium || $(BIN)/playwright install chromium
	$(BIN)/pytest

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/.installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -e .
	touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/pip install -e ".[dev]"
	touch $@
