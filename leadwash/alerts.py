"""What follows from a finished run's open alerts: the webhook, and the failure of a strict run.

All of it works from the manifest, so it also serves a run with nothing new, which opens no database.
"""

import json
import os
import sys
import threading
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from leadwash.errors import LeadwashError
from leadwash.files import write_durably
from leadwash.manifest import Manifest
from leadwash.workspace import Workspace

WEBHOOK_SECONDS = 5.0


def open_alerts(manifest: Manifest) -> list[dict[str, Any]]:
    return manifest.summary.get("alerts", [])


def is_alert_due(manifest: Manifest) -> bool:
    """Whether a source has been silent for too long since the last run."""
    due_at = manifest.summary.get("alert_due_at")
    return due_at is not None and datetime.fromisoformat(due_at).replace(tzinfo=UTC) <= datetime.now(UTC)


def strict_failure(manifest: Manifest) -> str | None:
    if alerts := open_alerts(manifest):
        more = f" (and {len(alerts) - 1} more)" if len(alerts) > 1 else ""
        return f"an alert is open{more} and the run is strict: {alerts[0]['message']}"
    return None


def send_alerts(workspace: Workspace, manifest: Manifest) -> None:
    """Post each open alert that the webhook has not taken yet. A failure is a warning, and the next run tries again."""
    if not manifest.summary.get("has_webhook"):
        return
    record = workspace.restricted / "alerts_sent.json"
    sent: list[str] = []
    with suppress(OSError, UnicodeError):
        known = record.read_text()
        sent = [alert["alert_id"] for alert in open_alerts(manifest) if alert["alert_id"] in known]
    waiting = [alert for alert in open_alerts(manifest) if alert["alert_id"] not in sent]
    if not waiting:
        return
    try:
        delivered, failure = _deliver(_webhook_url(workspace), waiting)
        if delivered:
            write_durably(record, json.dumps(sent + delivered).encode())
    except (LeadwashError, OSError) as error:
        failure = str(error)
    if failure:
        print(f"Warning: the alert webhook failed, and the next run tries again: {failure}", file=sys.stderr)


def _webhook_url(workspace: Workspace) -> str:
    from leadwash.settings_file import load_settings

    settings = load_settings(workspace.settings_file).alerts
    if url := settings.webhook or os.environ.get(settings.webhook_env or "", "").strip():
        return url
    raise LeadwashError("the variable that alerts.webhook_env names is not set")


def _deliver(url: str, alerts: list[dict[str, Any]]) -> tuple[list[str], str | None]:
    """The ids delivered in time, and why the others were not."""
    from leadwash.remote import Remote, RemoteError

    delivered: list[str] = []
    failures: list[str] = []
    is_late = threading.Event()
    remote = Remote(url, attempts=1)

    def post_all() -> None:
        with remote:
            for alert in alerts:
                if is_late.is_set():
                    return
                headers = {"Content-Type": "application/json", "Idempotency-Key": alert["alert_id"]}
                try:
                    remote.post(json.dumps({"text": _as_chat_text(alert["message"]), **alert}).encode(), headers)
                except RemoteError as error:
                    failures.append(str(error))
                    return
                delivered.append(alert["alert_id"])

    # A socket's timeout bounds neither a name lookup nor an answer that trickles in.
    thread = threading.Thread(target=post_all, daemon=True)
    thread.start()
    thread.join(WEBHOOK_SECONDS)
    is_late.set()
    in_time = list(delivered)
    if len(in_time) == len(alerts):
        return in_time, None
    return in_time, failures[0] if failures else f"{remote.host} did not answer in time"


def _as_chat_text(message: str) -> str:
    """Chat services read angle brackets as links and mentions."""
    return "leadwash: " + message.replace("<", "‹").replace(">", "›")
