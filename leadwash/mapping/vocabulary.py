"""The packaged lists of headers and words, and the spelling-blind form in which they are compared."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml
from opencc import OpenCC

Words = tuple[str, ...]

HAN = re.compile(r"[\u3400-\u9fff]")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(rf"{HAN.pattern}|\d+|[^\W\d_\u3400-\u9fff]+")
_LONGEST_PHRASE = 6


def load(name: str) -> Any:
    return yaml.load((Path(__file__).parent / "data" / f"{name}.yml").read_bytes(), yaml.CSafeLoader)


@cache
def _simplifier() -> Callable[[str], str]:
    return OpenCC("t2s").convert


@lru_cache(maxsize=8192)
def words_of(text: str) -> Words:
    """A header's words, without case, accents or width. Each Chinese character is a word."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text) if unicodedata.category(c) not in ("Mn", "Cf"))
    words = _WORD.findall(_CAMEL_HUMP.sub(" ", letters).casefold())
    return tuple(_simplifier()(word) if HAN.match(word) else word for word in words)


def key_of(text: str) -> str:
    """What all spellings of a header share; one with no words, such as `#`, is its own key."""
    return "".join(words_of(text)) or text.strip()


def unnumbered(header: str) -> str:
    """A header without the number that a repeat of it gets."""
    return re.sub(r" \(\d+\)$", "", header)


def keys_of(listing: str) -> list[str]:
    return [key_of(entry) for entry in listing.split(",")]


@cache
def _word_lists() -> dict[str, frozenset[str]]:
    return {topic: frozenset(keys_of(listing)) for topic, listing in load("words").items()}


def spans(words: Words, topic: str) -> list[tuple[int, int]]:
    """Where the phrases that `words.yml` lists under a topic occur."""
    phrases = _word_lists()[topic]
    return [
        (start, end)
        for start in range(len(words))
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1)
        if "".join(words[start:end]) in phrases
    ]


def mentions(header: str, *topics: str) -> bool:
    return any(spans(words_of(header), topic) for topic in topics)
