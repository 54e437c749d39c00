"""Unicode normalisation, the first thing done to every value."""

import re
import unicodedata

# Invisible characters survive NFKC. Control characters separate words, so they become spaces.
_INVISIBLE = re.compile(r"[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_WORD = "[!-~À-ıĴ-ľŁ-ňŊ-ž一-鿿¡¿。、]+"
# Text that `tidy_text` would leave as it is: Latin and Han letters between single spaces.
PLAIN_TEXT = f"^{_WORD}(?: {_WORD})*$"


def tidy_text(text: str | None) -> str | None:
    """NFKC, without invisible characters, trimmed, with spaces collapsed. Blank text is None.

    >>> tidy_text(" Ｍａｒｃｕｓ　 Whitlow\\u200b")
    'Marcus Whitlow'
    """
    if text is None:
        return None
    if not text.isprintable():
        text = _CONTROL.sub(" ", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFKC", text).split()) or None
