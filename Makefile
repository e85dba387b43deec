PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet -c constraints.txt
# The tests start hundreds of hubs, and with no bytecode each would compile the source anew.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -n 4 --dist loadgroup
export PYTHON

.PHONY: run check quick-tests test lint format bench art catalogues types screenshots install uninstall test-tools test-box test-windows

run:
	@$(PYTHON) run.py serve $(ARGS)

check: .venv/.dev node_modules/.installed test-tools
	@$(MAKE) --no-print-directory -j 2 lint quick-tests

quick-tests: .venv/.dev node_modules/.installed test-tools
	npm test --silent
	$(PYTEST) -q -m 'quick or not (browser or installer or namespace or fuzzer)' $(ARGS)

test: .venv/.dev node_modules/.installed test-tools
	npm test --silent
	$(PYTEST) $(ARGS)

test-box: .venv/.dev
	@sh tests/tools.sh box
	$(BIN)/python -m pytest -o addopts=--import-mode=importlib -o faulthandler_timeout=0 -n 2 --dist loadgroup -v -rP tests/box $(ARGS)

test-windows: .venv/.dev
	@sh tests/tools.sh windows
	$(BIN)/python -m pytest -o addopts=--import-mode=importlib -v tests/windows $(ARGS)

lint: .venv/.dev node_modules/.installed test-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --cache-dir .mypy_cache/run run.py
	$(BIN)/mypy --cache-dir .mypy_cache/win32 --platform win32 & windows=$$!; \
		$(BIN)/mypy --cache-dir .mypy_cache/darwin --platform darwin; mac=$$?; wait $$windows && exit $$mac
	npm run --silent check
	shellcheck -a -x .ci/run tests/tools.sh tests/box/*.sh systemd/*.sh systemd/tablehub systemd/tablehub-kiosk

format: .venv/.dev node_modules/.installed
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	npm run --silent format >/dev/null

bench: .venv/.dev tests/bench/peer/node_modules/.installed test-tools
	$(BIN)/python -m tests.bench $(ARGS)

art: .venv/.dev node_modules/.installed
	$(BIN)/python -m engine.art.draw
	$(BIN)/python -m engine.art.typefaces
	npm install --silent --no-save --prefix build/cldr cldr-annotations-full@48.2.0 unicode-emoji-json@0.9.0
	$(BIN)/python -m engine.art.annotations build/cldr/node_modules

catalogues: .venv/.run
	$(BIN)/python -m engine.locale.update

types: .venv/.run
	$(BIN)/python -m web.typedefs so-typisch minister-i-klister minister-i-klister-printed

screenshots: .venv/.dev test-tools
	$(BIN)/python -m tests.browser.screenshots $(ARGS)
	$(BIN)/python -m tests.print.showcase

install uninstall:
	@sh systemd/install.sh $@

test-tools:
	@sh tests/tools.sh

$(BIN)/python:
	@$(PYTHON) -c "import run; run.make_venv()"

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	@$(PYTHON) -c "import run; run.install()"

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) -e '.[dev,voice]'
	@touch $@ .venv/.run

node_modules/.installed: package-lock.json | test-tools
	npm ci --silent
	@touch $@

tests/bench/peer/node_modules/.installed: tests/bench/peer/package-lock.json | test-tools
	cd tests/bench/peer && npm ci --silent
	@touch $@
