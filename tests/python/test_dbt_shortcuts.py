import io
import random
from types import SimpleNamespace

import pytest
from dbt.adapters.events.types import SQLQuery
from dbt.context.macros import MacroNamespace, MacroNamespaceBuilder
from dbt.context.manifest import ManifestContext
from dbt.tracking import track_behavior_change_warn
from dbt_common.events import event_manager_client
from dbt_common.events.base_types import EventLevel
from dbt_common.events.event_manager import EventManager
from dbt_common.events.functions import fire_event
from dbt_common.events.logger import LoggerConfig
from dbt_common.events.types import Note

from leadwash.dbt_shortcuts import events, macros


@pytest.fixture
def manager(monkeypatch):
    manager = EventManager()
    manager.add_callback(track_behavior_change_warn)
    monkeypatch.setattr(event_manager_client, "_EVENT_MANAGER", manager)
    events.skip_unheard_events()
    return manager


def log_at(manager, level):
    stream = io.StringIO()
    manager.add_logger(LoggerConfig(f"shortcuts_{level.value}", level=level, output_stream=stream))
    return stream


def test_a_debug_event_that_nothing_listens_for_is_never_built(manager):
    log, query = log_at(manager, EventLevel.INFO), SQLQuery(conn_name="main", sql="select 1")
    fire_event(query)
    fire_event(Note(msg="a note"))
    assert "pb_msg" not in vars(query)
    assert "a note" in log.getvalue()


def test_a_debug_log_has_debug_events(manager):
    quiet, log = log_at(manager, EventLevel.INFO), log_at(manager, EventLevel.DEBUG)
    fire_event(SQLQuery(conn_name="main", sql="select 1"))
    assert "On main: select 1" in log.getvalue()
    assert not quiet.getvalue()


def test_a_debug_event_that_is_fired_as_a_warning_is_logged(manager):
    log = log_at(manager, EventLevel.INFO)
    fire_event(SQLQuery(conn_name="main", sql="select 1"), EventLevel.WARN)
    assert "select 1" in log.getvalue()


def test_another_programs_callback_hears_debug_events(manager):
    heard = []
    manager.add_callback(heard.append)
    fire_event(SQLQuery(conn_name="main", sql="select 1"))
    assert [event.data.sql for event in heard] == ["select 1"]


class BareContext(ManifestContext):
    def __init__(self, namespace):
        self._ctx, self.namespace = {}, namespace

    def generate_builtins(self):
        return {"ref": "built in", "a": "built in"}


@pytest.mark.parametrize("seed", range(20))
def test_a_name_means_the_same_macro_as_in_dbts_own_context(seed):
    dice = random.Random(seed)
    namespace = MacroNamespace(*(dict.fromkeys(dice.sample([*"abcdef", "dbt"], 3), place) for place in range(4)))
    ours, dbts = macros._in_bulk(BareContext(namespace)), macros._one_by_one(BareContext(namespace))
    assert ours | {"context": None} == dbts | {"context": None}


@pytest.mark.parametrize("searched", ["root", "other", "dbt"])
@pytest.mark.parametrize("seed", range(10))
def test_a_package_of_macros_is_filed_where_dbt_would_file_each(seed, searched):
    dice, context = random.Random(seed), {}
    ours, dbts = (MacroNamespaceBuilder("root", searched, "stack", ["dbt", "adapter"], "node") for _ in range(2))
    for package in dice.sample(["root", "other", "third", "dbt", "adapter"], 5):
        found = [SimpleNamespace(name=name, package_name=package) for name in dice.sample("abcd", dice.randrange(4))]
        macros._add_package(ours, found, context)
        for macro in found:
            dbts.add_macro(macro, context)

    def filed(builder):
        places = {"local": builder.locals, "global": builder.globals} | builder.packages | builder.internal_packages
        return {(place, name): vars(macro) for place, names in places.items() for name, macro in names.items()}

    assert filed(ours) == filed(dbts) != {}
