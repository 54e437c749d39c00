"""A phone cell as people and spreadsheets write it: labels, extensions, masks, several numbers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import phonenumbers

from udfs.phones.numbers import Phone, read_number
from udfs.text import tidy_text

# An invalid number with this many national digits may be two numbers, or one with an extension.
OVERLONG = 13
DATE = r"(?:19|20)\d\d[/-][01]?\d[/-][0-3]?\d|[0-3]?\d[/.][0-3]?\d[/.](?:19|20)\d\d"
_LONGEST_CELL = 500
FEWEST_DIGITS_AMONG_WORDS = 5

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−ー_·", "-") | {"[": "(", "]": ")", "【": "(", "】": ")"})
_CHAT_ADDRESS = re.compile(r"(?i)(?:wa\.me/\+?|phone=\+?)(\d{7,})|\+?(\d{7,})@(?:s\.whatsapp\.net|c\.us)\b")
_SIP_ADDRESS = re.compile(r"(?i)\bsips?:([^@\s]*)@\S+")
_EMAIL = re.compile(r"[^\s@,;/]+ ?@ ?[^\s@,;/]*[^\W\d][^\s@,;/]*")
_POSTCODE = re.compile(r"(?i)[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d")
_DATE_OR_TIME = re.compile(rf"(?<![\d./-])(?:{DATE}|[0-2]?\d(?::[0-5]\d)+)(?![\d./-])")
_EXPONENT = re.compile(r"(?i)(\+?\d)(?:[.,](\d+))?e\+?(\d{1,3})")
# A spreadsheet takes a leading plus for the start of a formula.
_FORMULA_ERROR = re.compile(r"#[¡¿]?(?:ERROR|NAME|NOMBRE|VALUE|VALOR|REF|NUM|DIV/0)[!?]")
_DECIMAL = re.compile(r"(\+?\d{7,}|\d{1,3}(?:,\d{3}){2,})(?:[.,]00?)?")
# One "x" or "#" starts an extension, and one "?" is doubt; one star is already a hidden digit.
_HIDDEN = r"(?:[*•●×#?]|(?<![a-wyz])x(?![a-wyz]))"
_MASK = re.compile(rf"(?i)(?<![(+\d .-])[(+\d .-]*(?:{_HIDDEN}[ ().-]*{_HIDDEN}|(?<=\d)[*•●])(?:{_HIDDEN}|[\d ().-])*")
_VANITY = re.compile(r"\+?1?[ (.-]*8\d\d[ ).-]+[A-Z\d-]*[A-Z]{3}[A-Z\d-]*")
_EXTENSION = (
    r"[ ,;(-]*(?:ext(?:ensi[oó]n|n)?|x|int(?:erno)?|anexo|mell[eé]k|[转轉]?分[机機][号號]?|[转轉]接?|[内內][线線]|#|,,)"
    r"[ .:=#]*(\d{1,6})(?![\d-]| \d{2})"
)
_NUMBER = re.compile(rf"(?i)((?:\+[ (+]*)?\d(?:[\d ()./-]*\d)?)(?:{_EXTENSION})?")


class LoneNumber(NamedTuple):
    dialled: str = ""
    extension: str = ""


def read_phone(text: str | None, country: str | None) -> Phone:
    """The first valid number of a cell, with any further ones, or the reason that there is none.

    `country` is an ISO 3166-1 alpha-2 code, used only for numbers without a calling code.

    >>> read_phone("Tel: 612 34 56 78", "ES").e164
    '+34612345678'
    >>> read_phone("2.12556E+09", "US").issue
    'PHONE_DAMAGED'
    """
    text = tidy_text(text)
    if not text:
        return Phone()
    if len(text) > _LONGEST_CELL:
        return Phone(issue="PHONE_UNPARSABLE")
    text = _unquoted(text)
    if _FORMULA_ERROR.fullmatch(text):
        return Phone(issue="PHONE_DAMAGED")
    if exponent := _EXPONENT.fullmatch(text):
        first, rest, power = exponent[1], exponent[2] or "", int(exponent[3])
        if len(rest) < power or rest[power:].strip("0"):
            return Phone(issue="PHONE_DAMAGED")
        text = first + rest[:power]
    elif decimal := _DECIMAL.fullmatch(text):
        text = decimal[1].replace(",", "")
    elif _VANITY.fullmatch(text):
        spelt = read_number(_dialled(phonenumbers.convert_alpha_characters_in_number(text)), country)
        if spelt.line_type == "toll_free":
            return spelt
    return _read_text(text, country)


def lone_number(text: str) -> LoneNumber:
    """The digits and the extension of a cell that has one number among its words, or else two blanks.

    If those digits are a valid number, they are the cell's.

    >>> lone_number("Office: +1 212-555-0142 ext. 12")
    LoneNumber(dialled='+12125550142', extension='12')
    """
    text = tidy_text(text) or ""
    if len(text) > _LONGEST_CELL:
        return LoneNumber()
    text = _unquoted(text)
    runs = _NUMBER.findall(_MASK.sub(";", _without_emails_and_dates(text)[0]))
    if len(runs) != 1 or "/" in runs[0][0] or any(form.fullmatch(text) for form in (_EXPONENT, _DECIMAL, _VANITY)):
        return LoneNumber()
    return LoneNumber(_dialled(runs[0][0]), runs[0][1])


def _unquoted(text: str) -> str:
    """With ASCII digits."""
    return re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text).strip("'\"=`’ ")


def _without_emails_and_dates(text: str) -> tuple[str, int, int]:
    """The rest, and how many of each there were. An address for chat or SIP leaves its number."""
    text = _SIP_ADDRESS.sub(r"\1", _CHAT_ADDRESS.sub(r"+\1\2", text.replace("%2B", "+").replace("%20", " ")))
    text, emails = _EMAIL.subn(";", text)
    text, dates = _DATE_OR_TIME.subn(";", text.translate(_DASHES))
    return text, emails, dates


def _read_text(text: str, country: str | None) -> Phone:
    text, emails, dates = _without_emails_and_dates(text)
    unmasked = _MASK.sub(";", text)
    phones: list[Phone] = []
    for run, extension in _NUMBER.findall(unmasked):
        # In "+34 612 345 678 / 913 456 789" the calling code is written once.
        *firsts, last = _read_run(run, country or _first_country(phones))
        phones += [*firsts, last._replace(extension=extension) if extension and last.e164 else last]
    if valid := [phone for phone in phones if phone.e164]:
        others = dict.fromkeys(phone.e164 for phone in valid if phone.e164 and phone.e164 != valid[0].e164)
        return valid[0]._replace(others=list(others) or None)
    if emails or _POSTCODE.fullmatch(text):
        return Phone(issue="PHONE_MISPLACED")
    digits = sum(map(str.isdigit, text))
    if unmasked != text and digits:
        return Phone(issue="PHONE_MASKED")
    if any(map(str.isalpha, unmasked)) and digits < FEWEST_DIGITS_AMONG_WORDS:
        return Phone(issue="PHONE_UNPARSABLE")
    if not phones:
        return Phone(issue="PHONE_INVALID" if dates else "PHONE_PLACEHOLDER")
    return max(phones, key=lambda phone: len(phone.digits or ""))


def _read_run(run: str, country: str | None) -> Iterator[Phone]:
    """Digits and punctuation. A slash ends a number only if it is whole, since it also follows area codes."""
    pending = ""
    for piece in run.split("/"):
        phones = _read_groups(pending + piece, country)
        if pending and not phones[0].e164:
            phones = _read_groups(piece, country)
        if phones[0].e164:
            yield from phones
            pending, country = "", country or _first_country(phones)
        else:
            pending += piece
    if pending:
        yield read_number(_dialled(pending), country)


def _read_groups(text: str, country: str | None) -> list[Phone]:
    """One number, or else several with only spaces or a dash between them, or a fixed line and its extension."""
    whole = read_number(_dialled(text), country)
    if whole.e164 or len(whole.digits or "") < OVERLONG:
        return [whole]
    for gap in re.finditer(r"(?<=\d)[ -]+(?=[\d(])", text):
        head, tail = text[: gap.start()], text[gap.end() :].strip()
        first = read_number(_dialled(head), country)
        if not first.e164:
            continue
        if gap[0] == "-" and tail.isdigit() and len(tail) <= 5 and first.line_type != "mobile":
            return [first._replace(extension=tail)]
        if len(_dialled(text)) <= 45 and (rest := _read_groups(tail, country or first.country))[0].e164:
            return [first, *rest]
    return [whole]


def _dialled(text: str) -> str:
    return ("+" if text.startswith("+") else "") + re.sub(r"[^0-9]", "", text)


def _first_country(phones: list[Phone]) -> str | None:
    return next((phone.country for phone in phones if phone.country), None)
