PYTHON ?= python3
BIN := .venv/bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable
export DO_NOT_TRACK := 1

.PHONY: bench install demo lint browser java test

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(PIP_INSTALL) '.[dev]'
	$(BIN)/python -m compileall -q leadwash udfs
	touch $@

demo: install
	$(BIN)/leadwash run --home example
	$(BIN)/leadwash query --home example --restricted \
		"select display_name, email_contact, phone_e164, lead_status_std, can_email, record_count \
		from cur_leads_master order by record_count desc, master_lead_id limit 8"

.venv/spark: .venv/installed
	$(PIP_INSTALL) '.[spark]'
	touch $@

lint: .venv/spark
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 0 models tests analyses

browser:
	@command -v "$${CHROMIUM:-chromium}" >/dev/null || { \
		echo "The review page's tests need Chromium. On Debian: sudo apt-get install chromium"; \
		echo "Elsewhere, set CHROMIUM to the path of Chrome or Chromium."; exit 1; }

java:
	@command -v java >/dev/null || { \
		echo "The Spark engine's tests need Java 17. On Debian: sudo apt-get install openjdk-17-jre-headless"; exit 1; }

# pytest also runs `dbt build` on a copy of the example, with every unit test and data test.
test: browser java lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

# About fifteen minutes, on a machine that is doing nothing else.
bench: install
	$(PIP_INSTALL) '.[bench]'
	$(BIN)/python -m benchmarks.compare
