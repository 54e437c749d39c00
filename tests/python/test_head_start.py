"""The second process that reads the inbox while dbt starts."""

import select
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest
from homes import lead

from dbt_leadwash import EarlyStart
from leadwash.head_start import begun, head_start
from leadwash.ingest import loader
from leadwash.manifest import read_manifest
from leadwash.runs import RunOptions
from udfs import warm_up

RECORDS = "select record_id, lead_id from cur_leads_records order by 1"


@pytest.fixture
def home(home):
    home.write("web/1.csv", [lead("1", "Ana Ruiz", "ana@example.com")])
    home.workspace.prepare()
    return home


def test_dbt_takes_over_its_rows_in_first_later_and_rebuilding_runs(home, monkeypatch):
    monkeypatch.delattr(loader, "read_inbox")
    for number, options in enumerate([{"tags": ["fair"]}, {}, {"rebuild": True}], start=2):
        home.write(f"web/{number}.csv", [lead(str(number), email=f"lead{number}@example.com")])
        with head_start(home.workspace, RunOptions(**options)):
            home.run(**options)
    assert home.rows(RECORDS) == [(number, str(number)) for number in (1, 2, 3, 4)]
    assert home.rows("select lead_id from cur_leads_records where tags like '%fair%' order by 1") == [("1",), ("2",)]


def test_its_work_is_dropped_when_a_file_has_come_since(home):
    with head_start(home.workspace, RunOptions()):
        select.select([begun().process.stdout], [], [])
        home.write("web/2.csv", [lead("2", "Tom Hart", "tom@example.com")])
        home.run()
    assert home.rows(RECORDS) == [(1, "1"), (2, "2")]
    assert {path.name for path in home.workspace.store.iterdir()} == read_manifest(home.workspace).files


def test_it_ends_with_its_parent_and_a_run_does_without_it(home):
    with head_start(home.workspace, RunOptions()):
        begun().process.stdin.close()
        assert begun().process.wait() == 1
        home.run()
    assert home.rows(RECORDS) == [(1, "1")]


def test_a_tool_that_only_parses_the_project_starts_nothing(home, monkeypatch):
    monkeypatch.setenv("LEADWASH_HOME", str(home.path))
    EarlyStart("leadwash")
    assert begun() is None


def test_dbt_warms_up_until_the_rows_are_there_and_no_longer(home, monkeypatch):
    answers, reached = iter([[], [], ["the reply"]]), []
    monkeypatch.setattr("leadwash.head_start.select", SimpleNamespace(select=lambda *_: [next(answers)]))
    monkeypatch.setattr(warm_up, "STEPS", [partial(reached.append, step) for step in range(4)])
    with head_start(home.workspace, RunOptions()):
        home.run()
    assert reached == [0, 1]
    assert home.rows(RECORDS) == [(1, "1")]


def test_warming_up_loads_what_scoring_needs():
    code = "import sys; from udfs.warm_up import STEPS; [step() for step in STEPS]; print('splink' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True\n"


def test_arrow_leaves_pandas_unloaded_until_it_is_asked_for():
    pytest.importorskip("pandas")
    program = """if True:
        import sys
        import pyarrow as pa
        from leadwash.interpreter import hide_pandas_from_arrow
        hide_pandas_from_arrow()
        table = pa.table({"id": [1, 2]})
        print("pandas" in sys.modules, table.to_pandas()["id"].sum())
    """
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["False", "3"]
