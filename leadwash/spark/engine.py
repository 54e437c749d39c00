"""Hands tables from DuckDB to Spark, and shows Spark's results to DuckDB as views."""

import itertools
import math
from pathlib import Path

import duckdb
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as sql

from leadwash.database import empty_view, literal, read_parquet

# A task holds its share in memory.
_SHARE_RECORDS = 200_000


class Engine:
    def __init__(self, spark: SparkSession, connection: duckdb.DuckDBPyConnection, exchange: Path) -> None:
        self.spark, self.cursor = spark, connection.cursor()
        self._paths = (exchange / f"table-{number}" for number in itertools.count())
        self._tables: dict[str, DataFrame] = {}
        self._views: list[str] = []
        self._records = len(self.cursor.table("int_match_inputs"))

    def table(self, name: str) -> DataFrame:
        """A model's rows. Those that Spark made itself do not cross again."""
        if name not in self._tables:
            self._tables[name] = self.send(self.cursor.table(name))
        return self._tables[name]

    def send(self, rows: duckdb.DuckDBPyRelation) -> DataFrame:
        path = next(self._paths)
        self.cursor.execute(f"copy ({rows.sql_query()}) to {literal(path)} (format parquet)")
        return self._read(path)

    def keep(self, rows: DataFrame) -> DataFrame:
        """Work the rows out once."""
        return self._read(self._write(rows))

    def show(self, model: str, view: str, rows: DataFrame) -> None:
        path = self._write(rows)
        self._tables[model] = self._read(path)
        self.cursor.execute(f"create view {view} as from {read_parquet(sorted(path.glob('*.parquet')))}")
        self._views.append(view)

    def empty_views(self) -> None:
        for view in self._views:
            empty_view(self.cursor, view)

    def share_of(self, *columns: str) -> Column:
        count = max(math.ceil(self._records / _SHARE_RECORDS), self.spark.sparkContext.defaultParallelism)
        return sql.pmod(sql.xxhash64(*columns), sql.lit(count)).alias("share")

    def _write(self, rows: DataFrame) -> Path:
        path = next(self._paths)
        rows.write.parquet(f"file://{path}")
        return path

    def _read(self, path: Path) -> DataFrame:
        # Spark reads a path as a pattern.
        return self.spark.read.parquet("file://" + "".join(f"\\{c}" if c in "\\*?[]{}" else c for c in str(path)))
