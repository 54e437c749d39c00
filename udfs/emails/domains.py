"""Checks the part after the `@`. Only `_lacks_mail_server` uses the network, and only when asked."""

import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from udfs.cache import kept
from udfs.registry import udf

_PLAIN_DOMAIN = re.compile(r"(?=.{,253}$)(?:(?=[^.]{,63}\.)[a-z0-9]++(?:-[a-z0-9]++)*+\.)++(?!arpa$|onion$)[a-z]{2,63}")
_MISTYPED_ENDINGS = {
    "com": r"c[o0]?[mn]{2}|c[o0][nb,]?|[vxd]om|c[ipl0]m|ocm|cmo|coom|ccom|com[a-z.]",
    "net": r"nte|ent|ne[rty]t?",
    "org": r"ogr|rog|or[gf]g?",
}
_SHORTEST_DISTINCTIVE_NAME = 5
_DNS_TIMEOUT_SECONDS = 3


class Domain(NamedTuple):
    ascii_name: str | None
    suggestion: str | None
    is_impossible: bool = False
    is_disposable: bool = False
    lacks_mail_server: bool = False


@udf
def check_email_domain(domain: str | None, common_domains: str | None, check_mx: bool | None) -> Domain:
    """Judge a lower-case domain. `common_domains` lists the ones to suggest, space-separated, likeliest first."""
    if not domain:
        return Domain(None, None)
    name = to_ascii_domain(domain)
    common = _common(common_domains or "")
    if name is None:
        # A closing full stop is bad syntax, but the domain before it exists.
        is_impossible = to_ascii_domain(domain.removesuffix(".")) is None
        return Domain(None, _suggest_for_impossible(domain, common), is_impossible)
    suggestion = None if name in common.names else _suggest_for_possible(name, common)
    # The disposable list also holds misspellings of the large providers, which nobody types on purpose.
    is_disposable = not suggestion and name not in common.names and _is_disposable(name)
    return Domain(name, suggestion, False, is_disposable, bool(check_mx) and _lacks_mail_server(name))


@lru_cache(maxsize=4096)
def to_ascii_domain(domain: str) -> str | None:
    """The domain in Punycode (IDNA 2008), or None if it cannot exist under the public suffix list.

    >>> to_ascii_domain("straße.de"), to_ascii_domain("gmail.con")
    ('xn--strae-oqa.de', None)
    """
    name = domain if _PLAIN_DOMAIN.fullmatch(domain) else _encode(domain)
    if name is None:
        return None
    # Some public suffixes, such as gov.uk, receive mail themselves; the commercial ones do not.
    if name.startswith(("com.", "co.", "net.", "org.")) and not _suffix_list()(name).domain:
        return None
    ending = name.rpartition(".")[2]
    if ending.isalpha() and ending not in _endings():
        return None
    return name if _endings().get(ending) or _suffix_list()(name).suffix else None


@kept("tldextract")
def _endings() -> dict[str, bool]:
    """The last word of each suffix, and whether it is one by itself. The whole list is slow to load."""
    suffixes = set(_suffix_list().tlds)
    return {ending: ending in suffixes for ending in (suffix.rpartition(".")[2] for suffix in suffixes)}


def _encode(domain: str) -> str | None:
    from email_validator import EmailNotValidError
    from email_validator.syntax import validate_email_domain_name

    try:
        return validate_email_domain_name(domain)["ascii_domain"]
    except (EmailNotValidError, UnicodeError):
        return None


@cache
def _suffix_list() -> Any:
    import tldextract

    return tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)


def _cuts(domain: str) -> list[str]:
    """The domain, whole and without each letter. Two domains that are one edit apart have one of these in common."""
    return [domain[:at] + domain[at + 1 :] for at in range(len(domain) + 1)]


class _Common:
    """The domains to suggest."""

    def __init__(self, domains: str) -> None:
        self.names = dict.fromkeys(domains.split())
        self._cuts = {cut for name in self.names for cut in _cuts(name)}
        self._longest = max(map(len, self.names), default=0)

    def near(self, domain: str, edits: int) -> list[str]:
        if len(domain) > self._longest + edits or (edits == 1 and self._cuts.isdisjoint(_cuts(domain))):
            return []
        from rapidfuzz import distance, process

        matches = process.extract(domain, list(self.names), scorer=distance.OSA.distance, score_cutoff=edits)
        return [near for near, _, _ in matches]


_common = cache(_Common)


def _suggest_for_possible(domain: str, common: _Common) -> str | None:
    """A domain that may exist needs strong evidence: qa.com is not qq.com, nor yahoo.se yahoo.es."""
    name, _, ending = domain.partition(".")
    for near in common.near(domain, edits=1):
        near_name = near.partition(".")[0]
        if name == near_name:
            if ending in ("co", "cm", "om"):
                return near
        elif len(near_name) >= _SHORTEST_DISTINCTIVE_NAME:
            return near
    return None


def _suggest_for_impossible(domain: str, common: _Common) -> str | None:
    tidy = re.sub(r"[.,;]+", ".", domain.replace(" ", "")).strip(".")
    name, _, ending = tidy.rpartition(".")
    mended = [f"{name}.{right}" for right, wrong in _MISTYPED_ENDINGS.items() if re.fullmatch(wrong, ending)]
    for candidate in filter(None, map(to_ascii_domain, [tidy, *mended])):
        return candidate if candidate in common.names else _suggest_for_possible(candidate, common) or candidate
    unfinished = [known for known in common.names if known.startswith(f"{tidy}.")]
    return next(iter(unfinished + common.near(tidy, edits=2 if len(tidy) >= 9 else 1)), None)


def _is_disposable(domain: str) -> bool:
    import disposable_email_domains

    return not disposable_email_domains.blocklist.isdisjoint((domain, domain.partition(".")[2]))


def _lacks_mail_server(domain: str) -> bool:
    """True only when DNS says so: a resolver that is down or slow flags nothing."""
    import dns.resolver
    from email_validator import EmailUndeliverableError
    from email_validator.deliverability import validate_email_deliverability

    try:
        validate_email_deliverability(domain, domain, timeout=_DNS_TIMEOUT_SECONDS)
    except EmailUndeliverableError as error:
        return error.__cause__ is None or isinstance(error.__cause__, dns.resolver.NXDOMAIN | dns.resolver.NoAnswer)
    except dns.resolver.NoResolverConfiguration:
        return False
    return False
