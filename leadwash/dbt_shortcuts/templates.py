"""Keeps the Jinja that dbt compiles for a run, which would otherwise take most of a second in every run."""

from contextlib import suppress
from importlib.metadata import version
from types import CodeType

from dbt.flags import get_flags
from dbt_common.clients.jinja import MacroFuzzEnvironment
from jinja2 import Environment, FileSystemBytecodeCache

from leadwash.fingerprints import cache_folder, digest


def keep_compiled_templates() -> None:
    folder = cache_folder() / f"templates-{digest([version('dbt-common'), version('jinja2')])}"
    kept = FileSystemBytecodeCache(str(folder))

    def compile_once(environment: Environment, source: str) -> CodeType:
        # Other commands take a query of the user's, which may name a person.
        if get_flags().WHICH not in ("build", "run"):
            return Environment.compile(environment, source)
        bucket = kept.get_bucket(environment, source, type(environment).__name__, source)
        if bucket.code is None:
            bucket.code = Environment.compile(environment, source)
            with suppress(OSError):
                kept.set_bucket(bucket)
        return bucket.code

    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        MacroFuzzEnvironment.compile = compile_once  # type: ignore[method-assign, assignment]
