"""What comparison needs to know of each word of a name key."""

from functools import cache
from itertools import islice, product
from typing import NamedTuple

import jellyfish

from udfs.arrays import rotation
from udfs.names import pinyin
from udfs.names.aliases import aliases, formal_names
from udfs.names.lexicon import is_spanish_surname, lean, lexicon, popularity

_GIVEN, _FAMILY, PINYIN, _SPANISH = 1, 2, 4, 8
_MAX_READINGS = 8
# A role is one character: b to k for how like a given name the word is, in upper case for a Spanish surname.
_NEUTRAL_ROLE = ord("f")
_INITIAL = "."


class KeyWord(NamedTuple):
    letters: str  # pinyin for Chinese characters
    known_as: int  # bits that the macro `name_agreement` reads
    aliases: str
    sound: str
    role: str


class KeyOrder(NamedTuple):
    words: str  # a format that starts at the likeliest given name
    given: int  # positions
    surname: int


@cache
def key_word(word: str, is_surname: bool) -> KeyWord:
    if word.isascii():
        return _entry(word)
    options = islice(product(*map(pinyin.readings, word.replace("·", ""))), _MAX_READINGS)
    spellings = list(map("".join, options))
    usual = pinyin.surname_reading(word) if is_surname else spellings[0]
    letters, known_as, links, sound, role = _entry(usual)
    if len(spellings) > 1 or usual != spellings[0]:
        links += "".join(f" {usual}>{other} " for other in spellings if other != usual)
    return KeyWord(letters, known_as, links, sound, role)


def key_order(roles: str, is_initial: bool) -> KeyOrder:
    """Where, in a key's ring of words, the given name starts and the main surname is."""
    if not roles:
        return KeyOrder("", 0, 0)
    count = len(roles)
    leans = [2 if role == _INITIAL else ord(role) - _NEUTRAL_ROLE for role in roles.lower()]

    def fit(start: int) -> int:
        first, second, *rest = [*leans[start:], *leans[:start], 0]
        # The second word is a forename or a surname, whichever suits it; more often a surname in three words.
        either = max(second, 3 * (count == 3) - second) if count > 2 else -second
        return first + either - sum(rest)

    start = roles.index(_INITIAL) if is_initial and _INITIAL in roles else max(range(count), key=fit)
    last, before = (start - 1) % count, (start - 2) % count
    two_surnames = count > 2 and leans[before] <= 1 and (roles[before].isupper() or roles[last].isupper())
    return KeyOrder(rotation(start, count), start, before if two_surnames else last)


@cache
def _entry(word: str) -> KeyWord:
    known = lexicon()
    is_pinyin, is_spanish = pinyin.syllables(word) > 0, is_spanish_surname(word)
    known_as = _GIVEN * (word in known.given) + _FAMILY * (word in known.family)
    known_as += PINYIN * is_pinyin + _SPANISH * is_spanish
    role = _INITIAL if len(word) == 1 else chr(_NEUTRAL_ROLE + lean(word) * 2 + (popularity(word) > 0))
    return KeyWord(word, known_as, aliases(word), _sound(word, is_pinyin), role.upper() if is_spanish else role)


def _sound(word: str, is_pinyin: bool) -> str:
    """A nickname sounds like the name that it most likely stands for."""
    formal = [name for name in formal_names().get(word, ()) if popularity(name) > popularity(word)]
    if formal and lean(word) >= 0:
        return _entry(max(formal, key=lambda name: (name.startswith(word[:3]), popularity(name)))).sound
    # Soundex drops vowels, which is most of what tells Chinese names apart.
    return word if is_pinyin else jellyfish.soundex(word)
