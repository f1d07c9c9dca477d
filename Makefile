PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Keeps MkDocs Material from printing a notice about MkDocs 2, which reqlint does not install.
export NO_MKDOCS_2_WARNING := 1

.PHONY: demo test test-models test-runners checks installs lowest docs

demo: $(VENV)/.plain
	$(BIN)/reqlint lint
	$(BIN)/reqlint build --no-embeddings

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto

test-models: $(VENV)/.models
	$(BIN)/pytest -q -m models

test-runners: $(VENV)/.runners
	NODE_PATH=$(abspath $(VENV))/node_modules \
	PATH="$(abspath $(VENV))/neovim/bin:$$PATH:$(abspath $(VENV))/node_modules/.bin:$(abspath $(VENV))/nextest/bin" \
	$(BIN)/pytest -q -n auto -m runners

checks: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

installs: $(VENV)/.dev
	.ci/installs $(BIN)

lowest: $(VENV)/.dev
	.ci/lowest $(BIN)

docs: $(VENV)/.plain
	$(BIN)/python -m reqlint.report.explanations > docs/rules.md
	$(BIN)/python -m reqlint.sources.schema schemas

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# pip compiles nothing of an editable install, and Python may be set not to keep what it compiles.
$(VENV)/.plain: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	$(BIN)/python -m compileall -q reqlint
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e ".[dev]"
	$(BIN)/python -m compileall -q reqlint
	@touch $@

# The compilers, GoogleTest, JUnit and Maven come from the system; .ci/run names Debian's packages.
$(VENV)/.runners: $(VENV)/.dev
	$(BIN)/pip install -q behave robotframework
	npm install --silent --no-save --prefix $(VENV) jest@30 jest-junit vitest@3
	command -v cargo-nextest || micromamba create -y -q -p $(abspath $(VENV))/nextest -c conda-forge cargo-nextest
	nvim --clean --headless +'if !has("nvim-0.11") | cquit | endif' +quit || \
	micromamba create -y -q -p $(abspath $(VENV))/neovim -c conda-forge 'nvim>=0.11'
	@touch $@

# The tests were run with this torch. On Linux, point pip at a CPU build to save several GB.
$(VENV)/.models: $(VENV)/.dev
	$(BIN)/pip install -q torch==2.13.0
	$(BIN)/pip install -q -e ".[ml]" "transformers[serving]"
	@touch $@
