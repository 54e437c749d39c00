from types import SimpleNamespace

import pytest
from dbt_common.clients.jinja import MacroFuzzEnvironment, get_template, render_template
from jinja2 import Environment

from leadwash.dbt_shortcuts import templates


@pytest.fixture
def render(tmp_path, monkeypatch):
    """Renders a template as a new dbt command would, and says whether it had to be compiled."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    compiled, compile_anew = [], Environment.compile

    def counting(environment, source):
        compiled.append(source)
        return compile_anew(environment, source)

    monkeypatch.setattr(Environment, "compile", counting)

    def ask(source, command="build", native=False, **context):
        compiled.clear()
        monkeypatch.setattr(MacroFuzzEnvironment, "compile", counting)
        monkeypatch.setattr(templates, "get_flags", lambda: SimpleNamespace(WHICH=command))
        templates.keep_compiled_templates()
        return render_template(get_template(source, {}, native=native), context), bool(compiled)

    return ask


def test_a_template_is_compiled_again_only_when_it_or_a_library_changes(render, monkeypatch):
    assert render("is {{ n + 1 }}", n=1) == ("is 2", True)
    assert render("is {{ n + 1 }}", n=5) == ("is 6", False)
    assert render("is {{ n + 2 }}", n=5) == ("is 7", True)
    monkeypatch.setattr(templates, "version", lambda _: "new")
    assert render("is {{ n + 1 }}", n=5) == ("is 6", True)


def test_a_template_for_values_is_not_taken_for_one_for_text(render):
    assert render("{{ n }}", n=1) == ("1", True)
    assert render("{{ n }}", native=True, n=1) == (1, True)


def test_a_users_own_query_is_not_kept(render, tmp_path):
    assert render("where email = 'ana@example.com' limit {{ n }}", command="show", n=1)[1]
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_a_damaged_file_is_replaced(render, tmp_path):
    render("is {{ n }}", n=1)
    (path,) = tmp_path.glob("leadwash/*/*")
    path.write_bytes(path.read_bytes()[:-9])
    assert [render("is {{ n }}", n=1), render("is {{ n }}", n=1)] == [("is 1", True), ("is 1", False)]


def test_a_folder_that_cannot_be_written_only_costs_time(render, tmp_path):
    (tmp_path / "leadwash").touch()
    assert [render("is {{ n }}", n=1), render("is {{ n }}", n=1)] == [("is 1", True)] * 2
