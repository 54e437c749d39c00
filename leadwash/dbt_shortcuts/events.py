"""dbt builds, formats and scrubs thousands of debug events in a run before it looks at the log level."""

from functools import cached_property, partial
from typing import Any

from dbt_common.events.base_types import BaseEvent, DebugLevel, EventLevel
from dbt_common.events.event_manager import EventManager
from dbt_common.events.event_manager_client import get_event_manager


def skip_unheard_events() -> None:
    DebugLevel.__init__ = _Unbuilt.__init__  # type: ignore[method-assign, assignment]
    DebugLevel.pb_msg = _Unbuilt.pb_msg
    manager = get_event_manager()
    manager.fire_event = partial(_fire_if_heard, manager)  # type: ignore[method-assign]


class _Unbuilt(BaseEvent):
    """An event whose message is built when it is first read."""

    def __init__(self, *arguments: object, **fields: object) -> None:
        vars(self).update(_arguments=arguments, _fields=fields)

    @cached_property
    def pb_msg(self) -> Any:
        BaseEvent.__init__(self, *self._arguments, **self._fields)
        return vars(self)["pb_msg"]


def _fire_if_heard(manager: Any, event: BaseEvent, level: EventLevel | None = None, *more: Any, **options: Any) -> None:
    if (level or event.level_tag()) != EventLevel.DEBUG or _is_debugging(manager):
        EventManager.fire_event(manager, event, level, *more, **options)


def _is_debugging(manager: EventManager) -> bool:
    """A program that runs dbt inside itself may listen for any event. dbt and leadwash listen for no debug event."""
    packages = {str(getattr(callback, "__module__", None)).partition(".")[0] for callback in manager.callbacks}
    return any(logger.level == EventLevel.DEBUG for logger in manager.loggers) or not packages <= {"dbt", "leadwash"}
