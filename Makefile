# make run [PORT=8000] [HOST=127.0.0.1] [OFFLINE=1] [CARDS=FILE]
# make test
# make lint
# make lint-scripts
# make messages

PYTHON ?= python3
VENV ?= .venv
PORT ?= 8000
# Not ?=, since some shells export HOST as the machine's name, which would open the site to the network.
HOST = 127.0.0.1
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: run test lint lint-scripts messages

run: $(VENV)/has-site
	$(if $(CARDS),$(BIN)/python manage.py import_cards "$(CARDS)")
	exec $(BIN)/python manage.py serve --host $(HOST) --port $(PORT) $(if $(CARDS)$(filter-out 0,$(OFFLINE)),--offline)

test: $(VENV)/has-test
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

# Only the scripts that start with `// @ts-check` have types. The service worker has other globals.
SCRIPTS = $(shell grep -rl --include=*.js '^// @ts-check' tcgsite/static/js)
WORKER_SCRIPTS = $(filter tcgsite/static/js/worker/%,$(SCRIPTS))
PAGE_SCRIPTS = $(filter-out $(WORKER_SCRIPTS),$(SCRIPTS))
TSC = node_modules/.bin/tsc --noEmit --allowJs --strict --target es2021 --module es2022
PAGE_LIBS = --lib es2021,dom
WORKER_LIBS = --lib es2021,webworker

lint-scripts: node_modules/has-tools
	node_modules/.bin/eslint eslint.config.mjs $(SCRIPTS)
	$(if $(PAGE_SCRIPTS),$(TSC) $(PAGE_LIBS) $(PAGE_SCRIPTS))
	$(if $(WORKER_SCRIPTS),$(TSC) $(WORKER_LIBS) $(WORKER_SCRIPTS))

node_modules/has-tools: package.json
	npm install --no-audit --no-fund --silent
	@touch $@

messages: $(VENV)/has-site
	$(BIN)/python manage.py makemessages --all --no-location --no-obsolete --no-wrap --ignore tests --ignore node_modules

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Deckwarden needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-site: pyproject.toml | $(BIN)/pip
	@echo "Installing Deckwarden's dependencies in $(VENV). This takes a minute, once."
	$(INSTALL) ".[pictures]"
	@touch $@

$(VENV)/has-test: pyproject.toml | $(BIN)/pip
	$(INSTALL) ".[pictures,test]"
	@touch $@ $(VENV)/has-site

$(VENV)/has-lint: pyproject.toml | $(BIN)/pip
	$(INSTALL) ".[pictures,test,lint]"
	@touch $@ $(VENV)/has-test $(VENV)/has-site
