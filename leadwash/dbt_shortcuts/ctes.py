"""Makes dbt quick to put a unit test's fixtures, or an ephemeral model, in front of a query."""

from sqlparse import tokens
from sqlparse.lexer import Lexer


def parse_only_openings() -> None:
    """dbt looks only for a query's opening `with`, but has sqlparse parse all of it, which takes most of a second."""
    Lexer.get_default_instance().set_SQL_REGEX(
        [
            (r"\s+", tokens.Whitespace),
            (r"--[^\n]*\n", tokens.Comment.Single),
            (r"/\*[\s\S]*?\*/", tokens.Comment.Multiline),
            (r"(?:with|recursive)\b", tokens.Keyword),
            (r"[\s\S]+", tokens.Text),
        ]
    )
