# Needs only Python 3.11 or newer. To choose one: make demo PYTHON=python3.13
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PIP_INSTALL = -m pip install --quiet --disable-pip-version-check

.PHONY: demo test lint format install requirements

demo: $(VENV)/.product
	$(BIN)/tallytale run

# Tests start hundreds of processes, each of which would compile the source where Python is set to keep no bytecode.
test: install
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(TESTS)

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: install
	$(BIN)/ruff check --select I --fix
	$(BIN)/ruff format

install: $(VENV)/.tools

# Run this after changing the dependencies in pyproject.toml. It pins the newest versions that they allow.
requirements:
	set -e; scratch=$$(mktemp -d); trap 'rm -rf "$$scratch"' EXIT; \
	$(PYTHON) -m venv "$$scratch"; \
	"$$scratch/bin/python" $(PIP_INSTALL) --editable '.[dev]'; \
	echo '# Written by `make requirements`, from pyproject.toml.' >"$$scratch/pins"; \
	"$$scratch/bin/python" -m pip list --disable-pip-version-check --format freeze \
		--exclude-editable --exclude pip --exclude setuptools >>"$$scratch/pins"; \
	cp "$$scratch/pins" requirements.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Tallytale needs Python 3.11 or newer. Name one with PYTHON=.")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.product: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/python $(PIP_INSTALL) --constraint requirements.txt --editable .
	@touch $@

$(VENV)/.tools: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/python $(PIP_INSTALL) --constraint requirements.txt --editable '.[dev]'
	@touch $@ $(VENV)/.product
