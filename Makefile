PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo install test test-real test-cluster test-long test-harnesses chaos bench bench-cluster lint lock

demo: $(READY)
	$(BIN)/claw demo

install: $(READY)

test: $(READY)
	$(BIN)/pytest -q -n auto

test-real: $(READY)
	$(BIN)/pytest -q -m 'real and not long'

test-cluster: $(READY)
	tests/cluster/node.sh $(BIN)/pytest -q -m 'cluster and not long' --durations=10

test-harnesses: $(READY)
	$(BIN)/claw install openharness hermes openclaw qwenpaw
	$(BIN)/pytest -q -m 'harness and not cluster'

test-long: $(READY)
	$(BIN)/claw install openharness hermes openclaw qwenpaw
	$(PYTHON) -I scripts/make_venv.py .venv/schemathesis
	.venv/schemathesis/bin/python -I -m pip install --quiet schemathesis==4.32.5
	$(BIN)/pytest -q -m 'long and not cluster'
	tests/cluster/browser_base.sh
	tests/cluster/node.sh $(BIN)/pytest -q -m 'long and cluster'

chaos: $(READY)
	tests/cluster/node.sh $(BIN)/pytest -q -s -m cluster tests/cluster/test_chaos.py

bench: $(READY) .cache/inspect/.ready
	$(BIN)/python -m compileall -q claw claw_tui emulators gen mock_services
	$(BIN)/python -m tests.bench.trials .cache/inspect/bin/python
	for part in commands phone gateway environment report tui; do $(BIN)/python -m tests.bench.$$part || exit; done

.cache/inspect/.ready:
	$(PYTHON) -I scripts/make_venv.py .cache/inspect
	.cache/inspect/bin/python -I -m pip install --quiet inspect-ai openai
	touch $@

bench-cluster: $(READY)
	tests/cluster/node.sh $(BIN)/python -m tests.bench.cluster

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lock:
	uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --all-extras \
		--custom-compile-command "make lock" pyproject.toml -o requirements.lock

$(READY): requirements.lock pyproject.toml
	$(PYTHON) -I scripts/make_venv.py .venv
	$(BIN)/python -I -m pip install --quiet --require-hashes --no-deps -r requirements.lock
	$(BIN)/python -I -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@
