"""Sanitises notes, and gives SQL the patterns with which it handles the plain ones itself."""

from udfs.redaction import EMAIL_SIGN, GAP, LABEL_BEFORE, PLAIN_PHONE, SPELT_PHONE, UNIT_AFTER, redact
from udfs.registry import udf
from udfs.text import tidy_text

# What may touch a plain contact without being part of it.
_EDGE = r"[ ,;:!?\p{Han}、]"
# The plain phones, and more of them: those that would be hard to tell apart in a run of several numbers.
_LONE_PHONE = (
    r"(?:\(\+\d{1,3}\) |\+\d{1,3}[ -]?|00\d\d |1-)?\d{3}[ -]\d{3}[ -]\d{3,5}"
    rf"|\(\+\d{{1,3}}\) \d{{9,11}}|00\d{{10,13}}|{PLAIN_PHONE}"
)
_PATTERNS = {
    "plain_email": r"[A-Za-z0-9._+-]+@(?:[A-Za-z0-9][A-Za-z0-9-]*\.)+[A-Za-z]{2,}",
    "plain_phone": _LONE_PHONE,
    # Read after the plain contacts are replaced: a neighbour that may belong to one, or may change its meaning.
    "doubt": "(?i)"
    + "|".join(
        [
            rf"(?:[^{_EDGE[1:]}|\d(?:{GAP}|[,:])|\+ |{LABEL_BEFORE})\[PHONE\]",
            rf"\[PHONE\](?:\d|(?:{GAP}|[,:])\d|{GAP}\[PHONE|{UNIT_AFTER}|[^.{_EDGE[1:]}|[年月日点]|\.[^ ])",
            rf"(?:[^{_EDGE[1:]}|(?:[\])}}>】点點]|dot|punto|pont) ?)\[EMAIL\]",
            rf"\[EMAIL\](?:[^.{_EDGE[1:]}|\.[^ ]| ?(?:[\[({{<【点點]|dot|punto|pont))",
            "@",
        ]
    ),
    "contact_sign": rf"(?i){EMAIL_SIGN}|\pN(?:(?:{GAP})?\pN){{6}}|{SPELT_PHONE}|\p{{Cc}}",
}


@udf
def sanitize_note(text: str | None) -> str | None:
    """A note without its emails, phones and control characters."""
    tidy = tidy_text(text)
    return tidy and redact(tidy)


@udf
def note_pattern(name: str | None) -> str | None:
    """A regular expression for SQL. DuckDB calls this once, while it plans the query."""
    return _PATTERNS.get(name or "")
