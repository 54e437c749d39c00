"""Hides emails and phones in free text. A number that could be a phone is hidden unless something says otherwise."""

import re
from functools import cache

from udfs.emails.spellings import CJK, LOOSE_AT, PROVIDER, SPELT_AT, SPELT_DOT

EMAIL = "[EMAIL]"
PHONE = "[PHONE]"

# Chinese has no spaces, so an address ends where the script changes.
# A mailbox starts only where a word does, which keeps the time linear in the length of the text.
# Ignoring case makes a range of this size slow to compile.
_LETTER = rf"(?-i:[^\W_{CJK}])"
_IN_MAILBOX = rf"(?-i:[^\W{CJK}]|[.%+-])"
_MAILBOX = rf"(?<!{_IN_MAILBOX}){_IN_MAILBOX}+(?:(?:['’]|{SPELT_DOT}){_IN_MAILBOX}{{1,64}}+){{0,4}}"
_LABEL = rf"{_LETTER}(?:{_LETTER}|-){{0,62}}+"
_AT = r"(?:@|%(?:25)*40|&#0?64;)"
_DOT = rf"(?:\.|%2e|{SPELT_DOT})"
_ENDING = rf"(?:xn--[a-z0-9-]+|(?-i:[^\W\d_{CJK}]){{2,}}|中[国國]|公司|网络|台[灣湾]|香港)"
_COMMON_ENDING = r"(?:com|net|org|edu|gov|co|io|uk|es|mx|cn|hu)(?![a-z])"
_DOMAIN = rf"(?:{_LABEL}|(?-i:[{CJK}]){{1,20}}){_DOT}(?:{_LABEL}{_DOT}){{0,8}}{_ENDING}"
_AFTER_MAILBOX = (
    rf"(?:{_AT}|{SPELT_AT}|{LOOSE_AT}| @ ){_DOMAIN}",
    rf"(?: @|@ )(?=(?:{_LABEL}{_DOT}){{1,3}}{_COMMON_ENDING}){_DOMAIN}",
    rf"{_AT}{_LABEL}(?:,| \.|\. | \. ){_COMMON_ENDING}",
    rf"{_AT}{PROVIDER}{_LETTER}*",
)
_ONE_EMAIL = "|".join(
    [
        rf"{_MAILBOX}(?:{'|'.join(_AFTER_MAILBOX)})",
        rf"(?<!{_IN_MAILBOX})[a-z]++[._\d]{_IN_MAILBOX}++(?<!\.) at {_DOMAIN}",
        rf'(?:[{CJK}]{{1,4}}|"[^"@]{{1,64}}"){_AT}{_DOMAIN}',
    ]
)
_EMAIL = rf"(?:{_ONE_EMAIL})(?:{_IN_MAILBOX}*+@{_DOMAIN})*"
# Every email has one of these, and most text has none, so it spares the long pattern.
EMAIL_SIGN = (
    r"@|&#0?64;|%(?:25)*40|_at_|[\[({<【] ?at ?[\])}>】]|arroba|kukac|艾特"
    r"|(?: at |#)[^ #]{1,64}(?:\.[a-z]|[点點。]|_dot_| ?[\[({<【]| (?:dot|punto|pont|点|點) )"
)

_YEAR, _MONTH, _DAY = r"(?:19|20)\d\d", r"(?:0?[1-9]|1[0-2])", r"(?:0?[1-9]|[12]\d|3[01])"
_COMPACT_DATE = rf"{_YEAR}(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
_DATE = (
    rf"(?:{_YEAR}[-/._]{_MONTH}[-/._]{_DAY}|{_DAY}[-/._]{_DAY}[-/._]{_YEAR}|{_DAY}/{_DAY}(?:/\d\d)?(?!/)"
    rf"|[0-2]?\d:[0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?:[+-][01]\d:?[03]0)?|\d{{1,4}}(?=[年月日点])"
    rf"|[0-2]?\d(?:\.[0-5]\d)?(?= ?[ap]m\b))(?!\d)"
)
_NOT_A_PHONE = (
    _DATE,
    rf"{_COMPACT_DATE}(?:[ _-]?[0-2]\d[0-5]\d(?:[0-5]\d)?)?(?!\d)",
    rf"(?:{_YEAR}[-/_](?:{_YEAR}|0[1-9]|1[0-2])|{_DAY}[-.]{_DAY}[-.]\d\d(?![ .-]\d\d(?![\d:])))(?![-.]?\d)",
    r"\d{1,3}(?:,\d{3})++(?:\.\d+)?(?![ -]?\d)",
    r"\d{1,2}(?:\.\d{3}){2,}+(?:,\d\d?)?(?!\.?\d)",
    r"\d{1,8}[.,]\d\d?(?![ .-]?\d)",
    r"(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?!\.?\d)",
)
GAP = r"(?:[ ._/+()·‐-―−-]|%2[089]){1,3}"
_NUMBER = (
    r"(?P<kept>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|%20|(?=\d)(?:" + "|".join(_NOT_A_PHONE) + "))"
    rf"|(?:\((?=\+?\d[\d -]{{0,5}}\)))?(?:(?:\+|%2b) ?\(?)?\d++(?:(?:{GAP})(?!{_DATE})(?<!\. )\d++)*+"
)
PLAIN_PHONE = (
    r"(?:\+\d{1,3}[ -]?|00\d\d )?(?:\d{9,11}|(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{3,4}"
    r"|\d{2,3}[ -]\d{4}[ -]\d{4}|\d{3} \d\d \d\d \d\d|\d{4,5} \d{6})|\+\d{12,13}"
)
_DIGIT_WORDS = (
    "zero|oh|one|two|three|four|five|six|seven|eight|nine|cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve"
)
_CHINESE_DIGIT = "[〇零幺一二三四五六七八九]"
SPELT_PHONE = (
    rf"\b(?:(?:{_DIGIT_WORDS})[ ,-]{{1,2}}){{6,}}(?:{_DIGIT_WORDS})\b|{_CHINESE_DIGIT}(?:[ -]?{_CHINESE_DIGIT}){{6,}}"
)
# Python tries every branch at every character, unless a look at that character stops it.
_FIRST_LETTERS = "".join(word[0] for word in _DIGIT_WORDS.split("|"))
_QUICK_SPELT_PHONE = rf"(?=[{_FIRST_LETTERS}{_CHINESE_DIGIT[1:]})(?:{SPELT_PHONE})"
_QUICK_NUMBER = rf"(?=[\d(+%a-f])(?:{_NUMBER})"

_CALL_BEFORE = (
    r"(?:(?<![a-z])(?:tel|tlf|tfno|ph|phone|call|cel|mob|m[oó]vil|fax|whatsapp|ll[aá]m|n[uú]mero|dial|text|h[ií]v)"
    r"|电|電|手机|手機|座机|号码|联系|致电|拨|打|微信)\D{0,16}$"
)
# These two say that a number is a reference or an amount. SQL uses them too, so they keep to RE2's syntax.
LABEL_BEFORE = (
    r"(?:(?:(?:^|[^a-z])(?:order|invoice|ticket|ref|reference|sku|po|tracking|serial|isbn|pedido|factura|folio)"
    r"(?: (?:no|number|id|n[uú]m|n[uú]mero))?|订单号?|单号|发票号?|编号|合同号)[ .:#_=-]{0,3}"
    r"|(?:[$€£¥]|(?:^|[^a-z])(?:usd|eur|gbp|cny|rmb|mxn|huf|budget|presupuesto)|预算|金额)[ :]{0,2})"
)
UNIT_AFTER = (
    r" ?(?:[€£¥元万亿件台套个吨]|(?:usd|eur|euros?|gbp|cny|rmb|mxn|huf|ft|dollars|d[oó]lares|pesos"
    r"|units|seats|users|licen[cs]es|pcs|kg|times|unidades|licencias|usuarios|veces)(?:$|[^a-z]))"
)
_CONTEXT = 24
_SHORTEST_LOCAL, _SHORTEST_NATIONAL, _LONGEST = 7, 9, 15


def redact(text: str) -> str:
    """Replace the emails and phones in NFKC text, and leave everything else as it is.

    >>> redact("回电13955500128或li [at] example [dot] cn, 2025-03-04 15:30, 12 seats")
    '回电[PHONE]或[EMAIL], 2025-03-04 15:30, 12 seats'
    """
    if _compiled(EMAIL_SIGN).search(text):
        text = _compiled(_EMAIL).sub(EMAIL, text)
    text = _compiled(_QUICK_SPELT_PHONE).sub(PHONE, text)
    return _compiled(_QUICK_NUMBER).sub(_redact_number, text)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def _redact_number(match: re.Match[str]) -> str:
    if match["kept"] or len(match[0]) < _SHORTEST_LOCAL:
        return match[0]
    before = match.string[max(0, match.start() - _CONTEXT) : match.start()]
    after = match.string[match.end() : match.end() + _CONTEXT]
    return _redact_run(match[0], before, after)


def _redact_run(run: str, before: str, after: str) -> str:
    """Judge digits joined by gaps: one phone, several, a phone and then a quantity, or none."""
    if _count_digits(run) > _LONGEST:
        return _redact_several(run)
    number, _, last = run.rpartition(" ")
    if _count_digits(number) >= _SHORTEST_NATIONAL and last.isdigit():
        ends_whole = len(last) <= 2 and number[-4:].isdigit()
        if len(last) == 1 or ends_whole or number[-_SHORTEST_NATIONAL:].isdigit() or _has_unit(after):
            return f"{PHONE} {last}" if _is_phone(number, before, "") else run
    return PHONE if _is_phone(run, before, after) else run


def _redact_several(run: str) -> str:
    if run.isdigit():
        return run  # An identifier: no phone is this long.
    if not _compiled(r"\d").search(hidden := _compiled(rf"(?<!\d)(?:{PLAIN_PHONE})(?!\d)").sub(PHONE, run)):
        return hidden
    for separator in (" / ", "/", " - ", " ", "-", "_"):
        parts = run.split(separator)
        if all(_count_digits(part) >= _SHORTEST_LOCAL for part in parts) and len(parts) > 1:
            return separator.join(_redact_run(part, "tel", "") for part in parts)
    if _compiled(rf"\d{{{_LONGEST + 1}}}").search(run):
        return _compiled(rf"(?<!\d)\d{{{_SHORTEST_NATIONAL},{_LONGEST}}}(?!\d)").sub(PHONE, run)
    return PHONE


def _is_phone(run: str, before: str, after: str) -> bool:
    digits = _count_digits(run)
    if digits < _SHORTEST_LOCAL:
        return False
    if not run[0].isdigit():
        return True
    if _compiled(f"{LABEL_BEFORE}$").search(before):
        return False
    # 元, 万 and 台 also begin ordinary words, so a unit does not excuse a number as long as a mobile's.
    if _has_unit(after) and (digits <= _SHORTEST_NATIONAL or run.endswith("000")):
        return False
    if digits <= _SHORTEST_NATIONAL and _compiled(r"[\d .]+0[ .]?000|[1-9]\d*00 ?[-/] ?\d+00").fullmatch(run):
        return digits == _SHORTEST_NATIONAL and bool(_compiled(_CALL_BEFORE).search(before))
    if digits >= _SHORTEST_NATIONAL:
        return True
    return bool(_compiled(r"\d{3}-\d{4}|\d{4}[ -]\d{4}").fullmatch(run) or _compiled(_CALL_BEFORE).search(before))


def _has_unit(after: str) -> bool:
    return bool(_compiled(UNIT_AFTER).match(after))


def _count_digits(run: str) -> int:
    return len(_compiled(r"%2.|\D").sub("", run))
