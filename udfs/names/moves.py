"""Names in the company column, and companies in the name column."""

from functools import lru_cache

from udfs.names.parties import party_kind

SWAPPED, TO_NAME, TO_COMPANY = "NAME_COMPANY_SWAPPED", "COMPANY_MOVED_TO_NAME", "NAME_MOVED_TO_COMPANY"
_party = lru_cache(maxsize=100_000)(party_kind)


def move_code(
    name: str | None, kind: str, issue: str | None, company: str | None, is_employer: bool, culture: str | None
) -> str | None:
    """What to do about a name that is no full person's and the company beside it.

    `is_employer` says that named people of the same sheet give this company too.
    """
    if is_employer and issue != "NAME_IS_COMPANY":  # Many firms bear their founder's name.
        return None
    party = _party(company, culture)
    if issue == "NAME_IS_COMPANY":
        # A Chinese name could be a brand, but not beside a company in the name column.
        is_person = party == "person" or (party == "likely_person" and (company or "") >= "\u3400")
        return SWAPPED if is_person else None if party else TO_COMPANY
    if kind != "none":
        return "NAME_MAY_BE_COMPANY" if party == "person" and _party(name, culture) == "likely_company" else None
    if party == "person":
        return TO_NAME
    return "COMPANY_MAY_BE_PERSON" if party == "likely_person" and " " in (company or "") else None
