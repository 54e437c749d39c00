"""The workspace folder: where things are, who may read them, and the lock that allows one run at a time."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from leadwash.errors import LeadwashError
from leadwash.files import exclusive
from leadwash.vault import Vault

_PACKAGE = Path(__file__).parent
# A wheel carries the dbt project inside the package; in a clone it is the repository's root.
PROJECT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parent

_locks_held: set[Path] = set()


@dataclass(frozen=True)
class Workspace:
    home: Path

    @classmethod
    def at(cls, home: str | Path) -> "Workspace":
        return cls(Path(home).expanduser().resolve())

    @property
    def inbox(self) -> Path:
        return self.home / "inbox"

    @property
    def settings_file(self) -> Path:
        return self.home / "leadwash.yml"

    @property
    def configuration(self) -> tuple[Path, ...]:
        """What the user has set up, whether or not it exists: settings, lookups and a trained model."""
        return self.settings_file, self.home / "lookups", self.trained_model

    @property
    def trained_model(self) -> Path:
        return self.home / "match_model.json"

    @property
    def restricted(self) -> Path:
        return self.home / "restricted"

    @property
    def hash_key_file(self) -> Path:
        return self.restricted / "hash.key"

    @property
    def decisions_file(self) -> Path:
        return self.restricted / "decisions.jsonl"

    @property
    def store(self) -> Path:
        return self.restricted / "store"

    @property
    def spill(self) -> Path:
        return self.restricted / "spill"

    @property
    def remediation(self) -> Path:
        return self.restricted / "remediation"

    @property
    def published(self) -> Path:
        return self.home / "published" / "analytics.duckdb"

    def prepare(self) -> None:
        """Make the owner-only folder, once it is clear that this is a workspace."""
        if not (self.inbox.is_dir() or self.restricted.is_dir()):
            raise LeadwashError(f"{self.home} has no inbox folder; `leadwash init` makes one")
        self.restricted.mkdir(mode=0o700, exist_ok=True)
        self.restricted.chmod(0o700)
        self.vault()

    def hash_key(self) -> str:
        """The secret behind published hashes and erasure hashes. It is made on first use."""
        vault = self.vault()
        if not vault.exists(self.hash_key_file):
            if (self.restricted / "manifest.json").exists():
                raise LeadwashError(f"{self.hash_key_file} is missing, and erasures depend on it; restore it")
            vault.write(self.hash_key_file, secrets.token_hex(16).encode())
        return vault.read(self.hash_key_file).decode()

    def vault(self) -> Vault:
        """Fails if the workspace is encrypted and LEADWASH_KEY is not its key."""
        return Vault(self.restricted)

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Refuse a second run. The system releases the lock if the process dies; readers never take it."""
        if self.home in _locks_held:
            yield
            return
        with exclusive(self.restricted / "run.lock", f"another run is in progress in {self.home}"):
            _locks_held.add(self.home)
            try:
                yield
            finally:
                _locks_held.discard(self.home)
