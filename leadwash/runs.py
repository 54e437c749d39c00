"""What a run is asked to do, and whether there is anything to do."""

import json
import os
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from leadwash.alerts import is_alert_due
from leadwash.decisions import Decision, decisions_in_force
from leadwash.fingerprints import code_digest, digest, files_digest
from leadwash.inbox import InboxFile, list_inbox
from leadwash.manifest import read_manifest
from leadwash.publication import is_intact, publication_file
from leadwash.vault import SEALED
from leadwash.workspace import Workspace


@dataclass(frozen=True)
class RunOptions:
    tags: list[str] = field(default_factory=list)
    strict: bool = False
    rebuild: bool = False
    engine: str = ""  # as the settings say

    def environment(self) -> dict[str, str]:
        strict = "1" if self.strict else ""
        return {"LEADWASH_TAGS": json.dumps(self.tags), "LEADWASH_STRICT": strict, "LEADWASH_ENGINE": self.engine}

    @classmethod
    def from_environment(cls, rebuild: bool) -> "RunOptions":
        tags, is_strict = json.loads(os.environ.get("LEADWASH_TAGS", "[]")), bool(os.environ.get("LEADWASH_STRICT"))
        return cls(tags, is_strict, rebuild, os.environ.get("LEADWASH_ENGINE", ""))


def this_second() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)


def inputs_digest(workspace: Workspace, files: list[InboxFile], decisions: list[Decision]) -> str:
    listing = [(file.file_path, file.size, file.changed_ns) for file in files]
    numbers = [decision["number"] for decision in decisions]
    return digest([listing, numbers, code_digest(), files_digest(workspace.configuration)])


def unsealed_files(workspace: Workspace) -> list[Path]:
    """The restricted files that are stored in the clear."""
    paths = [workspace.hash_key_file, workspace.decisions_file, *workspace.store.glob("*.parquet")]
    return [path for path in paths if path.exists()]


def is_up_to_date(workspace: Workspace) -> bool:
    """Whether the last run saw everything, no alert is due, and nothing has been left behind or damaged since."""
    manifest, vault = read_manifest(workspace), workspace.vault()
    stored = {path.name.removesuffix(SEALED) for path in workspace.store.glob("*")}
    if not (
        manifest.inputs_digest == inputs_digest(workspace, list_inbox(workspace), decisions_in_force(workspace))
        and not is_alert_due(manifest)
        and manifest.files <= stored <= manifest.files.union(manifest.lingering)
        and not workspace.spill.exists()
        and workspace.published.resolve() == publication_file(workspace, manifest)
        and len(list(workspace.published.resolve().parent.parent.iterdir())) == 1
        and is_intact(workspace, manifest)
    ):
        return False
    if vault.is_on:
        for file in manifest.files:
            vault.open(workspace.store / file)
            vault.close()
    return not (vault.is_on and unsealed_files(workspace))
