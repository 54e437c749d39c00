"""Builds a model on Spark, which starts with the first such model and stops after the last."""

from leadwash.session import Session
from leadwash.spark import stages
from leadwash.spark.driver import one_line_errors, spark_session, unless_stalled
from leadwash.spark.engine import Engine
from leadwash.spark.exchange import make_exchange, remove_exchange


def build_model(session: Session, model: str, view: str, compiled: str) -> None:
    """Each of these models reads the one before, so no two are built at once."""
    settings, log = session.settings.spark, session.workspace.restricted / "logs" / "spark.log"
    with one_line_errors(log):
        if session.spark is None:
            exchange = make_exchange(session.workspace, settings.folder)
            session.spark_resources.callback(remove_exchange, session.workspace)
            spark = session.spark_resources.enter_context(spark_session(settings, exchange, log))
            session.spark = Engine(spark, session.connection, exchange)
        engine = session.spark
        with unless_stalled(engine.spark.sparkContext, settings.wait_seconds):
            engine.show(model, view, getattr(stages, model)(engine, compiled))
