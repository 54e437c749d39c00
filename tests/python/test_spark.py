"""The Spark engine, on a real Spark."""

import random
import shutil
from itertools import pairwise

import duckdb
import pyarrow as pa
import pytest
from homes import Home, lead

from benchmarks.cluster import standalone
from benchmarks.engines import results
from benchmarks.generate import generate
from benchmarks.timing import link_files
from leadwash.settings import SparkSettings
from leadwash.spark.components import components
from leadwash.spark.driver import spark_session
from leadwash.spark.exchange import make_exchange
from udfs.matching.clustering import link_records

ADA = [lead("1", "Ada Byron", "ada@example.com")]


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """A workspace after its first run, with decisions taken and an hour's leads waiting."""
    folder = tmp_path_factory.mktemp("history")
    generate(4000, folder / "made", seed=5)
    home = Home(link_files(folder / "home", folder / "made/inbox", "*/history.*")).run()
    named = "source_system || ':' || lead_id"
    (together,) = home.rows(f"""
        select min({named}), max({named}) from cur_leads_records group by master_lead_id having count(*) > 2
        order by 1 limit 1
    """)
    (apart,) = home.rows(f"select min({named}), max({named}) from cur_leads_records")
    for decision in (("split", *together), ("merge", *apart)):
        assert home.command("decide", *decision).returncode == 0
    link_files(home.path, folder / "made/inbox", "*/last_hour.*")
    return home


def copy_of(home, path):
    return Home(shutil.copytree(home.path, path, symlinks=True))


@pytest.fixture(scope="module")
def on_duckdb(history):
    home = copy_of(history, history.path.with_name("duckdb")).run()
    reasons = {reason for (reason,) in home.rows("select distinct reason from int_pairs_decided")}
    assert reasons >= {"HIGH_SCORE", "SAME_EMAIL", "DECIDED_SPLIT", "DECIDED_MERGE"}
    assert home.value("select count(*) from dq_review_queue where kind = 'pair'")
    return results(home.path)


def test_a_local_spark_gives_the_result_of_duckdb_and_leaves_nothing(history, on_duckdb, tmp_path):
    home = copy_of(history, tmp_path / "a [b] 线索*")
    done = home.command("run", "--engine", "spark")
    assert done.returncode == 0, done.stderr
    assert "Warning" not in done.stderr
    assert (home.workspace.restricted / "logs/dbt.log").read_text().count("OK, on Spark") == 5
    assert results(home.path) == on_duckdb
    assert not home.workspace.spill.exists()
    assert home.rows("show all tables")


def test_a_cluster_that_loses_a_worker_gives_the_result_of_duckdb(history, on_duckdb, tmp_path):
    home, exchange = copy_of(history, tmp_path / "home"), tmp_path / "exchange"
    with standalone(tmp_path / "cluster") as cluster:
        home.configure(engine="spark", spark={"master": cluster.url, "folder": str(exchange), "memory": "1g"})
        with cluster.killing_a_worker(exchange):
            home.run()
    assert "Lost executor" in (home.workspace.restricted / "logs/spark.log").read_text()
    assert results(home.path) == on_duckdb
    assert not list(exchange.iterdir())


def test_a_master_without_workers_or_out_of_reach_leaves_the_publication_whole(home, tmp_path):
    home.write("web/a.csv", ADA)
    before = home.run().workspace.published.read_bytes()
    home.write("web/b.csv", [lead("2", "Ada Byron", "ada@example.com")])
    with standalone(tmp_path / "cluster", workers=0) as cluster:
        home.configure(engine="spark", spark={"master": cluster.url, "folder": "exchange", "wait_seconds": 1})
        assert "no worker" in home.attempt()
    assert not list((home.path / "exchange").iterdir())
    assert home.attempt() == f"the Spark master {cluster.url} cannot be reached"
    assert home.workspace.published.read_bytes() == before
    assert home.run(engine="duckdb").value("select record_count from cur_leads_master") == 2


@pytest.mark.parametrize(
    ("variable", "cause"), [("JAVA_HOME", "needs Java 17"), ("LEADWASH_KEY", "cannot be used with LEADWASH_KEY")]
)
def test_a_run_that_spark_cannot_do_is_refused_before_any_work(home, monkeypatch, variable, cause):
    home.write("web/a.csv", ADA)
    monkeypatch.setenv(variable, "not a folder, but a long enough passphrase")
    assert cause in home.attempt(engine="spark")
    assert not home.workspace.store.exists()


def test_a_run_with_nothing_new_is_not_skipped_when_another_engine_is_asked_for(home):
    home.write("web/a.csv", ADA)
    assert "Nothing new" in home.run().command("run", "--engine", "duckdb").stdout
    assert "needs Java 17" in home.command("run", "--engine", "spark", succeeds=False, JAVA_HOME="none").stderr


def test_the_next_run_removes_what_a_killed_one_left_for_spark(home, tmp_path):
    home.workspace.prepare()
    left = make_exchange(home.workspace, str(tmp_path / "exchange"))
    assert left.stat().st_mode & 0o077 == 0
    (left / "table-0").write_text("ada@example.com")
    home.run()
    assert not left.exists()


def test_components_are_those_that_duckdb_finds(tmp_path):
    rng = random.Random(3)
    chain = rng.sample(range(300), 300)
    pairs = [*pairwise(chain), *(tuple(rng.sample(range(300, 900), 2)) for _ in range(330))]
    merges = duckdb.from_arrow(pa.table(list(zip(*pairs, strict=True)), ["left_key", "right_key"]))
    expected = link_records(merges.select("*, 'merge' as decision"), None, merges)
    with spark_session(SparkSettings(), tmp_path, tmp_path / "spark.log") as spark:
        found = components(spark.createDataFrame(merges.to_arrow_table()), lambda rows: rows.localCheckpoint())
        assert found.toArrow().sort_by("record_key").to_pydict() == expected.to_pydict()
