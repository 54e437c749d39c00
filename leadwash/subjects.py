"""Finds everything held on a person, from one of their addresses."""

import re
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from leadwash import records
from leadwash.errors import LeadwashError
from leadwash.records import Row, among, fetch

TABLES = f"{records.TABLES} int_record_addresses int_versions_resolved stg_leads_raw stg_files_read snap_leads_records"


@dataclass
class Subject:
    master_ids: list[str]
    rows: list[Row]  # every version and repeat
    retracted: list[Row]  # what only the snapshot still has
    own_addresses: set[str]
    shared_addresses: set[str]

    @property
    def history_keys(self) -> set[int]:
        return {row["record_key"] for row in self.rows + self.retracted}


def address_of(text: str) -> str | None:
    """The form in which addresses are compared. None for a phone without its country, or for what is no address."""
    from udfs.text import tidy_text

    text = tidy_text(text) or ""
    if re.search("[^\\W\\d_]{3}|@", text):
        from udfs.emails import read_email

        return read_email(text)[1]
    from udfs.phones import read_phone

    return read_phone(text, None).e164


def people_at(connection: DuckDBPyConnection, text: str) -> dict[str, list[Row]]:
    """The records of each master that has this address, in any version of any record."""
    found = fetch(connection, "select record_id from int_record_addresses where address = ?", address_of(text))
    if not found:
        # A national number, or an address that was too broken to clean.
        digits = re.sub(r"[ ().-]", "", text).lstrip("0")
        query = """
            select record_id from int_leads_cleaned where ltrim(phone_digits, '0') = ?
            union select record_id from stg_leads_raw where ? in (lower(trim(email)), trim(phone))
        """
        is_specific = "@" in text or sum(map(str.isdigit, text)) >= 7
        found = fetch(connection, query, digits, text.strip().lower()) if is_specific else []
    record_ids = [row["record_id"] for row in found]
    versions = fetch(connection, f"select * from int_versions_resolved where record_id in {among(record_ids)}")
    keys = {row["record_id"]: row["record_key"] for row in versions}
    record_keys = among([keys.get(each, each) for each in record_ids])
    holders = fetch(connection, f"select master_key from int_records_assigned where record_key in {record_keys}")
    people: dict[str, list[Row]] = {}
    for record in records.records_where(connection, "master_key", [record["master_key"] for record in holders]):
        people.setdefault(record["master_lead_id"], []).append(record)
    return people


def subject_of(connection: DuckDBPyConnection, text: str, people: dict[str, list[Row]]) -> Subject:
    cleaned = {record["record_id"]: record for theirs in people.values() for record in theirs}
    keys = [record["record_key"] for record in cleaned.values()]
    versions = fetch(connection, f"select * from int_versions_resolved where record_key in {among(keys)}")
    key_of = {key: key for key in keys} | {row["record_id"]: row["record_key"] for row in versions}
    ids = among(list(key_of))
    raw = {row["record_id"]: row for row in fetch(connection, _RAW.format(ids=ids))}
    others = fetch(connection, f"from int_leads_cleaned where record_id in {among([*key_of.keys() - cleaned.keys()])}")
    cleaned |= {row["record_id"]: row for row in others}
    rows = [row | raw[number] | {"record_key": key_of[number]} for number, row in sorted(cleaned.items())]
    addresses = {row["address"] for row in fetch(connection, f"from int_record_addresses where record_id in {ids}")}
    places = ", ".join("?" * len(addresses)) or "null"
    query = f"select record_id, address from int_record_addresses where address in ({places})"
    shared = {row["address"] for row in fetch(connection, query, *addresses) if row["record_id"] not in key_of}
    own = addresses - shared if people else set(filter(None, [address_of(text)]))
    contacts = [*own, *(row["email_contact"] for row in rows if row["email_norm"] in own), *([] if people else [text])]
    past = fetch(connection, _PAST, list(people), contacts)
    past_ids = among([row["record_id"] for row in past])
    query = f"select record_id from int_leads_cleaned where record_id in {past_ids}"
    kept = {row["record_id"] for row in fetch(connection, query)}
    retracted = [row for row in past if row["record_id"] not in kept]
    if not rows and not retracted:
        raise LeadwashError("no one has that address; write a phone with its country code, as in +34612345678")
    return Subject(list(people), rows, retracted, own, shared)


_RAW = """
    select record_id, source_row, original_row, file_path
    from stg_leads_raw inner join stg_files_read using (file_id) where record_id in {ids}
"""
_PAST = """
    select * from snap_leads_records
    where
        dbt_valid_to is not null
        and (master_lead_id in $1::varchar[] or email_contact in $2::varchar[] or phone_e164 in $2::varchar[])
"""
