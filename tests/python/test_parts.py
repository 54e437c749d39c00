"""How a large model's work is divided."""

import random

import duckdb
import pytest

from leadwash.parts import AT_ONCE, slices


def sliced(ids, size):
    with duckdb.connect() as connection:
        connection.execute("create table records as select unnest(?::bigint[]) as record_id", [ids])
        queries = slices(connection, "select record_id from records", "records", size)
        return [[record_id for (record_id,) in connection.sql(query).fetchall()] for query in queries]


@pytest.mark.parametrize("seed", range(20))
def test_each_record_is_in_one_slice_and_the_slices_are_even(seed):
    chance = random.Random(seed)
    runs = (range(start, start + chance.randrange(20, 200)) for start in chance.sample(range(1, 10**9, 1000), 3))
    ids = [record_id for run in runs for record_id in run]
    found = sliced(ids, chance.randrange(1, 60))
    assert sorted(record_id for piece in found for record_id in piece) == sorted(ids)
    assert len(found) % AT_ONCE == 0
    assert max(map(len, found)) - min(map(len, found)) <= 2


@pytest.mark.parametrize(("rows", "count"), [(0, 1), (100, 1), (101, 2), (600, 6), (601, 8), (9000, 24)])
def test_the_number_of_slices(rows, count):
    assert len(sliced(list(range(1, rows + 1)), 100)) == count
