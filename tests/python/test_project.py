"""The dbt project as a dbt user meets it, and the example as a newcomer does."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest
from homes import lead

from leadwash.workspace import PROJECT

DBT = Path(sys.executable).with_name("dbt")


def dbt(home, *arguments, status=0, project=PROJECT, program=(DBT,)):
    """Plain dbt, started in the repository."""
    artifacts = ["--target-path", home.path / "target", "--log-path", home.path / "logs"]
    command = [*program, *arguments, *artifacts]
    result = subprocess.run(command, cwd=project, env=home.environment(), capture_output=True, text=True)
    assert result.returncode == status, result.stdout[-3000:]
    return result.stdout


@pytest.fixture(scope="module")
def example(module_home):
    shutil.copytree(PROJECT / "example" / "inbox", module_home.workspace.inbox, dirs_exist_ok=True)
    assert "ERROR=0 SKIP=0" in dbt(module_home, "build")
    return module_home


def test_the_person_in_the_readme_is_one_row(example):
    assert example.rows("""
        select display_name, email_contact, phone_e164, lead_status_std, can_email, source_systems
        from cur_leads_master where master_lead_id = 'website_form:W101'
    """) == [
        (
            "Katherine O'Neill",
            "katherine.oneill@example.com",
            "+12125550142",
            "won",
            True,
            '["ads_export","call_center_api","website_form"]',
        )
    ]


def test_the_example_fills_every_quarantine_bucket(example):
    assert example.rows("select distinct bucket from dq_quarantine order by 1") == example.rows(
        "select distinct bucket from issue_catalogue where bucket is not null and bucket != 'REQUIRED_FIELD' order by 1"
    )


def test_the_publication_opens_in_plain_duckdb_and_holds_no_contact(example):
    secrets = example.rows("""
        select unnest([name_norm, email_contact, phone_e164, company_name, session_id]) from cur_leads_records
    """)
    with duckdb.connect(example.workspace.published, read_only=True) as connection:
        tables = [name for (name,) in connection.sql("show tables").fetchall()]
        text = str([connection.sql(f"from {table}").fetchall() for table in tables])
    assert "k@example.com" in text
    assert [secret for (secret,) in secrets if secret and secret in text] == []


def test_snapshot_and_test_work_after_a_build(example):
    history = example.rows("from snap_leads_records order by all")
    dbt(example, "snapshot")
    dbt(example, "test")
    assert example.rows("from snap_leads_records order by all") == history != []


def test_a_unit_test_fails_on_a_wrong_value_and_on_a_missing_row(example, tmp_path):
    for folder in ("models", "macros", "seeds", "snapshots"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    shutil.copytree(PROJECT / "tests" / "generic", tmp_path / "tests" / "generic")
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(PROJECT / name, tmp_path)
    given = [
        {"input": "ref('int_match_inputs')", "rows": [{"record_key": 2}]},
        {"input": "ref('int_merges_explained')", "rows": [{"record_key": 2, "cluster_key": 1}]},
    ]
    expected = {"right": [{"cluster_key": 1}], "wrong": [{"cluster_key": 2}], "empty": []}
    tests = [
        {"name": name, "model": "int_leads_clustered", "given": given, "expect": {"rows": rows}}
        for name, rows in expected.items()
    ]
    (tmp_path / "models" / "trial.yml").write_text(json.dumps({"unit_tests": tests}))
    output = dbt(example, "test", "--select", "int_leads_clustered", status=1, project=tmp_path)
    outcomes = re.findall(r"(PASS|FAIL|ERROR)[ \d]+int_leads_clustered::(\w+)", output)
    assert sorted(outcomes) == [("FAIL", "empty"), ("FAIL", "wrong"), ("PASS", "right")]


def test_dbt_test_works_after_an_incremental_run(home):
    for number in (1, 2):
        home.write(f"web/{number}.csv", [lead(str(number), "Ada Byron", "ada@example.com")])
        home.run()
    assert "ERROR=0 SKIP=0" in dbt(home, "test")


def test_docs_describe_every_model_and_public_column_and_the_analyses_run(example):
    dbt(example, "docs", "generate")
    nodes = json.loads((example.path / "target" / "manifest.json").read_text())["nodes"]
    catalog = json.loads((example.path / "target" / "catalog.json").read_text())["nodes"]
    for key, node in nodes.items():
        if node["resource_type"] in ("model", "seed", "snapshot"):
            assert node["description"], key
        if node["resource_type"] == "model" and node["name"].startswith(("cur_", "dq_", "pub_")):
            described = {name for name, column in node["columns"].items() if column["description"]}
            assert described == set(catalog[key]["columns"]), key
        if node["resource_type"] == "analysis":
            assert example.rows(node["compiled_code"]), key


def test_every_issue_code_in_the_code_is_in_the_catalogue(example):
    prefixes = "|".join({code.partition("_")[0] for (code,) in example.rows("select issue_code from issue_catalogue")})
    sources = [
        *(PROJECT / "models").rglob("*.sql"),
        *(PROJECT / "macros").rglob("*.sql"),
        *(PROJECT / "udfs").rglob("*.py"),
    ]
    sources = [path for path in sources if "matching" not in path.parts]  # these name reasons to merge
    used = {
        code for path in sources for code in re.findall(rf"""['"]((?:{prefixes})_[A-Z_]*[A-Z])['"]""", path.read_text())
    }
    known = {code for (code,) in example.rows("select issue_code from issue_catalogue")}
    assert len(used) > 20
    assert used - known == set()


def test_a_build_leaves_reading_to_the_second_process_unless_it_is_partial(home):
    home.write("web/1.csv", [lead("1", "Ada Byron", "ada@example.com")])
    dbt(home, "build", "--select", "issue_catalogue")
    assert not home.workspace.store.exists()
    program = "from leadwash.ingest import loader; del loader.read_inbox; from dbt.cli.main import cli; cli()"
    dbt(home, "build", "--exclude-resource-type", "unit_test", program=[sys.executable, "-c", program])
    assert home.published("select count(*) from cur_leads_master") == [(1,)]


def test_a_build_is_refused_while_another_holds_the_workspace(home):
    home.write("web/1.csv", [lead("1", "Ada Byron", "ada@example.com")])
    home.workspace.prepare()
    with home.workspace.lock():
        assert "another run is in progress" in dbt(home, "build", status=2)
    assert not home.workspace.store.exists()


def test_one_model_can_be_run_over_the_last_build(example):
    assert "Nothing was stored" in dbt(example, "run", "--select", "dq_quarantine")


def test_a_refused_file_gives_dbt_the_status_of_the_command(home):
    home.write("web/good.csv", [lead("1", "Ada Byron", "ada@example.com")])
    home.write("web/it's {{ 1 + 1 }}.xlsx", b"PK\x03\x04 broken")
    output = dbt(home, "build", "--exclude-resource-type", "unit_test", status=1)
    assert "web/it's {{ 1 + 1 }}.xlsx was refused" in output
    assert home.published("select count(*) from cur_leads_master") == [(1,)]
