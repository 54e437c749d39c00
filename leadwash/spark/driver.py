"""Starts and stops Spark, and turns its failures into one line."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from py4j.protocol import Py4JError
from pyspark import SparkConf, SparkContext
from pyspark.errors import PySparkException
from pyspark.java_gateway import launch_gateway
from pyspark.sql import SparkSession

from leadwash.errors import LeadwashError
from leadwash.remote import is_loopback
from leadwash.settings import SparkSettings
from leadwash.spark.requirements import standalone_addresses
from leadwash.spark.shares import OTHER_VERSION

# Spark's own configuration files can change these.
_DEFAULTS = {
    "spark.ui.enabled": "false",
    # Shuffle files that a killed worker leaves behind can then not be read.
    "spark.io.encryption.enabled": "true",
    "spark.sql.adaptive.coalescePartitions.initialPartitionNum": "64",
}
_CAUSES = {
    "ModuleNotFoundError": "its workers lack leadwash; install it there, and set spark.python",
    "Cannot run program": "its workers lack that Python; set spark.python",
    OTHER_VERSION: "its workers have another version of leadwash or of its libraries",
    "FILE_NOT_EXIST": "its workers cannot read spark.folder",
    "OutOfMemoryError": "it ran out of memory; raise spark.memory",
}


@contextmanager
def spark_session(settings: SparkSettings, exchange: Path, log: Path) -> Iterator[SparkSession]:
    """A session in a Java process of its own, whose output goes to `log`."""
    master = settings.master or "local[*]"
    conf = SparkConf(loadDefaults=False).setMaster(master).setAppName("leadwash")
    conf.set("spark.ui.showConsoleProgress", "false")
    conf.setAll([("spark.driver.memory", settings.memory), ("spark.executor.memory", settings.memory)])
    conf.setAll([("spark.local.dir", str(exchange)), ("spark.sql.warehouse.dir", str(exchange / "warehouse"))])
    variables = {"PYSPARK_PYTHON": settings.python or sys.executable, "PYSPARK_DRIVER_PYTHON": sys.executable}
    hosts = [host for host, _ in standalone_addresses(master)]
    if master.startswith("local") or (hosts and all(map(is_loopback, hosts))):
        variables |= {"SPARK_LOCAL_IP": "127.0.0.1", "SPARK_LOCAL_HOSTNAME": "localhost"}
    if master.startswith("local"):
        # Otherwise any user of this machine could fetch rows from Spark's ports.
        conf.setAll([("spark.authenticate", "true"), ("spark.network.crypto.enabled", "true")])
    log.parent.mkdir(exist_ok=True)
    os.environ.update(variables)
    with log.open("w") as output:
        gateway = launch_gateway(conf, {"stdout": output, "stderr": subprocess.STDOUT})
        try:
            conf = SparkConf(_jvm=gateway.jvm)
            for key, value in _DEFAULTS.items():
                conf.setIfMissing(key, value)
            with SparkSession(SparkContext(conf=conf, gateway=gateway)) as spark:
                yield spark
        finally:
            with suppress(Py4JError, OSError):
                gateway.shutdown()
            gateway.proc.stdin.close()
            gateway.proc.wait()
            SparkContext._gateway = SparkContext._jvm = None


@contextmanager
def one_line_errors(log: Path) -> Iterator[None]:
    try:
        yield
    except (Py4JError, PySparkException, ConnectionError) as error:
        cause = next((f": {cause}" for sign, cause in _CAUSES.items() if sign in str(error)), "")
        raise LeadwashError(f"Spark failed{cause}; see {log}") from None


@contextmanager
def unless_stalled(context: SparkContext, seconds: float) -> Iterator[None]:
    """Cancel a job of which no task has run for so long. Spark would wait for a worker for ever."""
    tracker, done, stalled = context.statusTracker(), threading.Event(), threading.Event()

    def watch() -> None:
        busy_at = time.monotonic()
        with suppress(Py4JError, OSError):
            while not done.wait(0.5):
                stages = list(filter(None, map(tracker.getStageInfo, tracker.getActiveStageIds())))
                if not stages or any(stage.numActiveTasks for stage in stages):
                    busy_at = time.monotonic()
                elif time.monotonic() - busy_at > seconds:
                    stalled.set()
                    context.cancelAllJobs()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    except (Py4JError, PySparkException):
        if stalled.is_set():
            raise LeadwashError("Spark has no worker with a free core and spark.memory to spare") from None
        raise
    finally:
        done.set()
        watcher.join()
