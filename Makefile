# Each target installs into .venv first, and again whenever pyproject.toml changes.
SUPPORTED := import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))
# The first of these that is installed, and that pyproject.toml allows.
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c '$(SUPPORTED)' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin

.PHONY: demo test test-browser test-restarts test-cluster test-converter test-sillytavern test-trl test-kills surface lint format bench-demo

demo: .venv/.installed
	$(BIN)/tiltyard demo

test: .venv/.installed-dev
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder -m "not restarts"

# The pages in Chromium and Firefox, behind nginx, and with real models.
test-browser: .venv/.installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile tests/browser

# The tests that kill a server and start it again, which spend most of their time on starting.
test-restarts: .venv/.installed-dev
	$(BIN)/pytest --numprocesses 3 -m restarts

# PostgreSQL refuses to run as root, and its stand-in user can't read root's home.
CLUSTER ?= $(if $(filter 0,$(shell id -u)),/var/cache,$(HOME)/.cache)/tiltyard-ci/cluster
CLUSTER_PROGRAMS := postgresql=18 seaweedfs=4 etcd kubernetes-server kubernetes-client kubernetes-helm
# KServe's CRD is part of the public data, which may be kept in a folder beside the checkout.
CLUSTER_DATA := $(or $(TILTYARD_TEST_DATA),$(abspath $(firstword $(wildcard ../*/data/kserve))/..))
ON_POSTGRES ?= tests/records tests/backups tests/arena/test_battles.py tests/arena/test_standings.py tests/web/test_api.py \
	tests/play/test_blind_routes.py tests/play/test_deletion.py

test-cluster: .venv/.installed-dev $(CLUSTER)/bin/kubectl
	TILTYARD_TEST_CLUSTER_BIN=$(CLUSTER)/bin TILTYARD_TEST_DATA=$(CLUSTER_DATA) \
		$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder --postgres tests/cluster $(ON_POSTGRES)

$(CLUSTER)/bin/kubectl:
	micromamba create --yes --quiet --prefix $(CLUSTER) --channel conda-forge $(CLUSTER_PROGRAMS)

# A home for llama.cpp's converter, which brings torch.
CONVERTER ?= $(HOME)/.cache/tiltyard-ci/converter-home

test-converter: .venv/.installed-dev
	$(BIN)/python -c "import pathlib; from tiltyard.weights.convert.upstream import install_converter; \
		install_converter(pathlib.Path('$(CONVERTER)'), print, '$(TILTYARD_ENGINE_MIRROR)' or None)"
	TILTYARD_TEST_CONVERTER=$(CONVERTER) $(BIN)/pytest tests/weights/test_upstream.py

SILLYTAVERN ?= $(HOME)/.cache/tiltyard-ci/sillytavern

test-sillytavern: .venv/.installed-dev
	npm install --silent --no-audit --no-fund --ignore-scripts --prefix $(SILLYTAVERN) sillytavern@1.19.0
	TILTYARD_TEST_SILLYTAVERN=$(SILLYTAVERN)/node_modules/sillytavern $(BIN)/pytest tests/programs/test_sillytavern.py

# An environment of its own, since TRL brings torch.
TRL ?= $(HOME)/.cache/tiltyard-ci/trl

test-trl: .venv/.installed-dev
	test -x $(TRL)/bin/pip || $(PYTHON) -m venv $(TRL)
	$(TRL)/bin/pip install --quiet torch==2.13.0 trl==1.20.0
	TILTYARD_TEST_TRL_PYTHON=$(TRL)/bin/python $(BIN)/pytest tests/programs/test_trl.py

test-kills: .venv/.installed-dev
	TILTYARD_TEST_KILLS=50 $(BIN)/pytest tests/crashes

surface: .venv/.installed-dev
	$(BIN)/python -m scripts.surface

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.installed-dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

bench-demo: .venv/.installed
	$(BIN)/python benchmarks/demo.py

$(BIN)/pip:
	@$(or $(PYTHON),false) -c '$(SUPPORTED)' || { \
		echo "Tiltyard needs Python 3.11 to 3.14. Install one, or name it: make PYTHON=/path/to/python3.14" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.installed
