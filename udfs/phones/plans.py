"""The numbering plans of phonenumbers, applied to Arrow columns of digits in the order the library applies them."""

import re
from collections.abc import Callable, Iterator

import numpy as np
import phonenumbers
import pyarrow as pa
import pyarrow.compute as pc
from phonenumbers import PhoneMetadata, PhoneNumberDesc, PhoneNumberType

# The first that matches wins, and all of them before fixed line and mobile.
_SERVICES = ("premium_rate", "toll_free", "shared_cost", "voip", "personal_number", "pager", "uan", "voicemail")


def matches(values: pa.Array, pattern: str) -> np.ndarray:
    return pc.match_substring_regex(values, f"^(?:{pattern})$").to_numpy(zero_copy_only=False)


def lengths(values: pa.Array) -> np.ndarray:
    return pc.binary_length(values).to_numpy()


def change(values: pa.Array, where: np.ndarray, how: Callable[[pa.Array], pa.Array]) -> pa.Array:
    """`values`, with `how` applied to the marked ones only."""
    return pc.replace_with_mask(values, pa.array(where), how(values.filter(where))) if where.any() else values


def replace_start(values: pa.Array, pattern: str, replacement: str) -> pa.Array:
    """Matching is far cheaper than replacing, so only the values that match are rewritten."""
    return change(
        values,
        matches(values, f"(?:{pattern}).*"),
        lambda found: pc.replace_substring_regex(found, f"^(?:{pattern})", replacement),
    )


def main_plan(code: int) -> PhoneMetadata:
    return _plan(code, phonenumbers.region_code_for_country_code(code))


def without_trunk_prefix(digits: pa.Array, plan: PhoneMetadata) -> pa.Array:
    """National numbers. A prefix stays when no number of the plan is as short as what would be left."""
    stripped = _strip_prefix(digits, plan)
    if stripped is digits:
        return digits
    size, general = lengths(stripped), _general(plan)
    possible = np.isin(size, general.possible_length) | (size > max(general.possible_length))
    return pc.if_else(possible & ~np.isin(size, general.possible_length_local_only), stripped, digits)


def from_national_form(digits: pa.Array, plan: PhoneMetadata) -> pa.Array:
    """National numbers from digits dialled within a country, some of which begin with its calling code."""
    assert plan.country_code
    code, general = str(plan.country_code), _general(plan)
    coded = pc.starts_with(digits, code).to_numpy(zero_copy_only=False)
    national = without_trunk_prefix(digits, plan)
    if not coded.any():
        return national
    whole = digits.filter(coded)
    rest = _strip_prefix(pc.utf8_slice_codeunits(whole, len(code)), plan)
    has_code = (~_fits(whole, general) & _fits(rest, general)) | (lengths(whole) > max(general.possible_length))
    rest = without_trunk_prefix(rest, main_plan(plan.country_code))
    return change(national, coded, lambda as_national: pc.if_else(has_code, rest, as_national))


def classify(national: pa.Array, code: int) -> Iterator[tuple[str, str, np.ndarray]]:
    """Each region and line type, with the positions of its valid numbers."""
    regions = phonenumbers.region_codes_for_country_code(code)
    left = np.arange(len(national))
    for region in regions:
        plan = _plan(code, region)
        claimed = np.zeros(len(left), bool)
        candidates = np.arange(len(left))
        if plan.leading_digits and len(regions) > 1:
            claimed = matches(national, f"(?:{plan.leading_digits}).*").copy()
            candidates = candidates[claimed]
        for line_type, found in _line_types(national.take(candidates), plan):
            claimed[candidates[found]] = True
            yield region, line_type, left[candidates[found]]
        if claimed.all():
            return
        national, left = national.filter(~claimed), left[~claimed]


def by_timezone(national: pa.Array, code: int, line_type: str) -> Iterator[tuple[str | None, np.ndarray]]:
    """Each zone with a mask of the numbers that lie in it alone; None for the numbers that do not settle it."""
    from phonenumbers.tzdata import TIMEZONE_DATA

    prefixes = {
        prefix[len(str(code)) :]: zones for prefix, zones in TIMEZONE_DATA.items() if prefix.startswith(str(code))
    }
    if not phonenumbers.is_number_type_geographical(getattr(PhoneNumberType, line_type.upper()), code):
        prefixes = {"": prefixes.get("", ())}
    names = [None, *sorted({zones[0] for zones in prefixes.values() if len(zones) == 1})]
    zone_of_prefix = np.array([names.index(zones[0]) if len(zones) == 1 else 0 for zones in prefixes.values()])
    zone = np.zeros(len(national), int)
    known = pa.array(prefixes, pa.string())
    for size in sorted(set(map(len, prefixes))):  # a longer prefix overrules a shorter one
        found = pc.index_in(pc.utf8_slice_codeunits(national, 0, size), known).fill_null(-1).to_numpy()
        zone = np.where(found >= 0, zone_of_prefix[found], zone)
    for index in np.flatnonzero(np.bincount(zone)):
        yield names[index], zone == index


def _line_types(national: pa.Array, plan: PhoneMetadata) -> Iterator[tuple[str, np.ndarray]]:
    left = _is(national, plan.general_desc)
    if not left.any():
        return
    services = {service: getattr(plan, service) for service in _SERVICES}
    patterns = filter(None, (kind and kind.national_number_pattern for kind in services.values()))
    # Few leads give such a number, so one pass finds the ones worth trying against each service.
    rare = np.flatnonzero(matches(national, "|".join(patterns)))
    candidates, masks = national.take(rare), {service: np.zeros(len(national), bool) for service in services}
    for service, kind in services.items():
        masks[service][rare] = _is(candidates, kind)
    fixed = _is(national, plan.fixed_line)
    mobile = fixed if plan.same_mobile_and_fixed_line_pattern else _is(national, plan.mobile)
    masks |= {"fixed_line_or_mobile": fixed & mobile, "fixed_line": fixed, "mobile": mobile}
    for line_type, mask in masks.items():
        if (found := left & mask).any():
            yield line_type, found
            left = left & ~found


def _strip_prefix(digits: pa.Array, plan: PhoneMetadata) -> pa.Array:
    prefix, rule, general = plan.national_prefix_for_parsing, plan.national_prefix_transform_rule, _general(plan)

    def strip(prefixed: pa.Array) -> pa.Array:
        stripped = pc.replace_substring_regex(prefixed, f"^(?:{prefix})", "")
        if prefix and rule:  # applies only where the prefix's last group took part, as in Argentina's mobile 15
            last_group = pc.replace_substring_regex(prefixed, f"^(?:{prefix}).*", f"\\{re.compile(prefix).groups}")
            rewritten = pc.replace_substring_regex(prefixed, f"^(?:{prefix})", rule)
            stripped = pc.if_else(lengths(last_group) > 0, rewritten, stripped)
        return pc.if_else(_fits(prefixed, general) & ~_fits(stripped, general), prefixed, stripped)

    return change(digits, matches(digits, f"(?:{prefix}).*"), strip) if prefix else digits


def _is(national: pa.Array, kind: PhoneNumberDesc | None) -> np.ndarray:
    if not (len(national) and kind and kind.national_number_pattern):
        return np.zeros(len(national), bool)
    sized = np.isin(lengths(national), kind.possible_length)
    return sized & _fits(national, kind) if sized.any() else sized


def _fits(national: pa.Array, kind: PhoneNumberDesc) -> np.ndarray:
    return matches(national, kind.national_number_pattern or "")


def _general(plan: PhoneMetadata) -> PhoneNumberDesc:
    assert plan.general_desc
    return plan.general_desc


def _plan(code: int, region: str) -> PhoneMetadata:
    plan = PhoneMetadata.metadata_for_region_or_calling_code(code, region)
    assert plan
    return plan
