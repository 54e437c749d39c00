"""A run that has less memory than its rows need."""

import shutil

from homes import Home, lead

from benchmarks.engines import results
from leadwash import memory, parts, scratch
from leadwash.workspace import PROJECT


def test_work_tables_in_files_and_parts_give_the_same_result_and_leave_nothing(home, tmp_path_factory, monkeypatch):
    short = Home(tmp_path_factory.mktemp("short"))
    for each in (home, short):
        shutil.copytree(PROJECT / "example" / "inbox", each.workspace.inbox, dirs_exist_ok=True)

    def first_and_second_run(each):
        first = results(each.run().path)
        each.write("website_form/later.csv", [lead("L1", "Kate O'Neill", "katherine.oneill@example.com")])
        return first, results(each.run().path)

    expected, written = first_and_second_run(home), []
    write = scratch.write_parquet
    monkeypatch.setattr(scratch, "write_parquet", lambda query, path: written.append(path.name) or write(query, path))
    monkeypatch.setattr(memory, "_ROW_BYTES", 10**12)
    monkeypatch.setattr(parts, "_UNDIVIDED_ROWS", 10)
    assert first_and_second_run(short) == expected
    assert {"int_names_parsed-1.parquet", "int_match_inputs-0.parquet"} <= set(written)
    assert not short.workspace.spill.exists()
    assert short.value("select count(*) from int_match_inputs") == 0
