"""Turns a nested record into one row of text under dotted headers."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import pyarrow as pa

from leadwash.readers import limits, tables
from leadwash.readers.sheet import IsHeader

Flat = dict[str, str | None]

# In order of preference. An item's other keys describe the question, not the lead.
NAME_KEYS = ("column_id", "checkbox_key", "name", "field_name", "fieldName", "Name", "key", "Key", "label", "question",
             "title", "field", "property", "column_name", "Attribute", "id")  # fmt: skip
VALUE_KEYS = ("values", "value", "Value", "string_value", "field_value", "fieldValue", "answer", "answers", "response",
              "is_checked")  # fmt: skip
FIELD_NAME_KEYS = ("title", "label", "name", "ref", "id")
GENERATED_ID = re.compile(r"(?=.*\d)[0-9A-Za-z-]{12,}")
TITLE_MARKUP = re.compile(r"{{[^{}]*}}|\*")
INDEXED_ITEMS = 5


def flatten(record: dict[str, Any]) -> Flat:
    row: Flat = {}
    for key, value in record.items():
        if (value is None or value.__class__ is str) and key not in row:
            row[key] = value
        else:
            _add(row, key, value, depth=1)
    return row


def with_question_titles(record: dict[str, Any], is_header: IsHeader) -> dict[str, Any]:
    """Name a form's answers by their questions, which a Typeform webhook lists apart from them."""
    match record:
        case {"form_response": {"definition": {"fields": list(questions)}, "answers": list(answers)}}:
            titles = {
                str(question.get("id")): question.get("title") for question in questions if isinstance(question, dict)
            }
            for answer in answers:
                match answer:
                    case {"field": {"id": str(key)} as field} if not is_header(str(field.get("ref"))):
                        if isinstance(title := titles.get(key), str):
                            field["title"] = " ".join(TITLE_MARKUP.sub("", title).split()) or key
    return record


def to_table(rows: Iterable[Flat]) -> pa.Table:
    """A column for every key, in order of first appearance."""
    rows = list(rows)
    headers: Flat = {}
    for row in rows:
        headers.update(row)
        limits.check_columns(len(headers))
    try:
        columns = pa.array(rows, pa.struct([(header, pa.string()) for header in headers])).flatten()
    except UnicodeEncodeError:
        # An API that cuts text to a length can leave half of an emoji.
        return to_table({_whole(key): value and _whole(value) for key, value in row.items()} for row in rows)
    return pa.table([tables.empty_to_null(column) for column in columns], names=list(headers))


def named_value(item: Any) -> tuple[str, Any] | None:
    """The name and the value of a list item such as {"name": "email", "values": [...]}."""
    if not isinstance(item, dict):
        return None
    if isinstance(kind := item.get("type"), str) and kind in item and isinstance(question := item.get("field"), dict):
        # Typeform keeps an answer under its type, which says more than a generated reference does.
        names = [name for key in FIELD_NAME_KEYS if isinstance(name := question.get(key), str)]
        readable = [name for name in names if not GENERATED_ID.fullmatch(name)]
        answer = item[kind]
        if isinstance(answer, dict):
            answer = answer.get("label") or answer.get("labels") or answer
        return (kind if kind in ("email", "phone_number") else (readable or names or [kind])[0]), answer
    for name_key, value_key in _naming_keys(tuple(item)) if len(item) <= 6 else ():
        if (name := item[name_key]) and isinstance(name, str):
            return name, item[value_key]
    return None


@lru_cache(maxsize=1024)
def _naming_keys(keys: tuple[str, ...]) -> list[tuple[str, str]]:
    """The keys that may hold an item's name, best first, each with the key of its value."""
    value_key = next((key for key in VALUE_KEYS if key in keys), None)
    # A deal has a name and a value too, but also a contact.
    if value_key is None or any(re.search("mail|phone", key, re.IGNORECASE) for key in keys):
        return []
    return [(key, value_key) for key in NAME_KEYS if key in keys]


def _add(row: Flat, header: str, value: Any, depth: int) -> None:
    if value.__class__ is list and len(value) == 1 and value[0].__class__ is str:
        value, depth = value[0], depth + 1
    if depth > limits.NESTING:
        raise limits.too_deep()
    if value.__class__ is str and header not in row:
        row[header] = value
    elif isinstance(value, dict):
        for key, inner in value.items():
            _add(row, f"{header}.{key}", inner, depth + 1)
    elif isinstance(value, list):
        _add_list(row, header, value, depth + 1)
    else:
        free, repeat = header, 1
        while row.get(free) is not None:
            repeat += 1
            limits.check_columns(repeat)
            free = f"{header} ({repeat})"
        row[free] = _text(value)


def _add_list(row: Flat, header: str, items: list[Any], depth: int) -> None:
    pairs = list(map(named_value, items))
    if any(pairs):
        for pair, item in zip(pairs, items, strict=True):
            if pair:
                _add(row, f"{header}.{pair[0]}", pair[1], depth)
            else:
                _add(row, header, item, depth)
        return
    # Repeats are numbered like repeated headers, so a second phone maps as it does in a CSV file.
    for item in items[:INDEXED_ITEMS]:
        _add(row, header, item, depth)
    if len(items) > INDEXED_ITEMS:
        _add(row, f"{header} (more)", json.dumps(items[INDEXED_ITEMS:], ensure_ascii=False, default=_text), depth)


def _text(value: Any) -> str | None:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, bytes):
        return value.decode()
    return None if value is None else str(value)


def _whole(text: str) -> str:
    return re.sub("[\ud800-\udfff]", "\ufffd", text)
