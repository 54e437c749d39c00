from types import SimpleNamespace

import dns.exception
import dns.resolver
import pytest
import tldextract
from hypothesis import given, settings
from hypothesis import strategies as st

from udfs.emails import read_email
from udfs.emails.addresses import find_addresses
from udfs.emails.domains import check_email_domain, to_ascii_domain

COMMON = "gmail.com hotmail.com yahoo.com qq.com yahoo.es hotmail.co.uk"


@pytest.mark.parametrize(
    "cell",
    [
        "  Ana@Example.COM\u200b",
        "ａｎａ＠ｅｘａｍｐｌｅ．ｃｏｍ",
        "ana@example。com",
        '"Ruiz, Ana" <ana@example.com>',
        '"sales@example.org" <ana@example.com>',
        "Ana Pont Ruiz < ana@example.com >",
        "Ana Ruiz (ana@example.com)",
        "Ana &lt;ana@example.com&gt;",
        "ana@example.com<mailto:ana@example.com>",
        "[ana@example.com](mailto:ana@example.com)",
        "MAILTO:ana@example.com?subject=hi",
        "mailto:ana%40example.com",
        "'ana@example.com'",
        "Email: ana@example.com;",
        "邮箱ana@example.com谢谢",
        "ana@example.com (work)",
        "ana @ example.com",
        "ana [at] example [dot] com",
        "ana[at]example.com",
        "ana(at)example(dot)com",
        "ana at example dot com",
        "ana arroba example punto com",
        "ana [arroba] example [punto] com",
        "ana kukac example pont com",
        "ana@example punto com",
    ],
)
def test_an_address_is_recovered_from_its_wrapping(cell):
    assert read_email(cell) == ("ana@example.com", "ana@example.com")


@pytest.mark.parametrize(
    "cell",
    [
        "ana ruiz@example.com",
        "ana,ruiz@example.com",
        "Marc Pont marc@example.com",
        "ana..ruiz@example.com",
        "ana@@example.com",
        "ana@ruiz@example.com",
        "ana@example.co m",
        "ana@example.com .mx",
        "ana@example.co,uk",
        "ana@example.con",
        "ana@co.uk",
        "a***@example.com",
        "josé@gmail.com",
        "works at example.com",
        "a" * 65 + "@example.com",
    ],
)
def test_no_address_is_invented_from_a_broken_one(cell):
    assert read_email(cell) == (None, None)


@pytest.mark.parametrize(
    ("cell", "contact", "norm"),
    [
        ("a.b+x@example.com", "a.b+x@example.com", "a.b@example.com"),
        ("a.b+x@googlemail.com", "a.b+x@googlemail.com", "ab@gmail.com"),
        ("+x@example.com", "+x@example.com", "+x@example.com"),
        ("S <s.o'brien@example.ie>", "s.o'brien@example.ie", "s.o'brien@example.ie"),
        ("<polka_dot_at_home@gov.uk>", "polka_dot_at_home@gov.uk", "polka_dot_at_home@gov.uk"),
        ("lucía@peñalver-demo.es", "lucía@xn--pealver-demo-bhb.es", "lucía@xn--pealver-demo-bhb.es"),
        ("li@例子.中国", "li@xn--fsqu00a.xn--fiqs8s", "li@xn--fsqu00a.xn--fiqs8s"),
    ],
)
def test_only_the_norm_drops_aliases(cell, contact, norm):
    assert read_email(cell) == (contact, norm)


@pytest.mark.parametrize(
    "cell",
    [
        *(f"a@x.com{separator}b@y.es" for separator in [";", ", ", " ", " / ", "|", "、", " or ", " y ", "或", "\n"]),
        "Ruiz, A <a@x.com>, Li, B <b@y.es>",
        "a@x.com (work), home: b@y.es",
        '["a@x.com","b@y.es"]',
        "a [at] x [dot] com; b@y.es",
        "a arroba x punto com; b@y.es",
    ],
)
def test_every_address_in_a_cell_is_found(cell):
    assert find_addresses(cell) == [("a", "x.com", True), ("b", "y.es", True)]


@pytest.mark.parametrize(
    ("domain", "suggestion"),
    [
        *((typo, "gmail.com") for typo in ["gmial.com", "gmail.con", "gmail.co", "gmail", "gmailcom", "gmail,com"]),
        ("gmial.con", "gmail.com"),
        ("qq.con", "qq.com"),
        ("example.cmo", "example.com"),
        ("example.com.", "example.com"),
        *((real, None) for real in ["gmail.com", "qa.com", "yahoo.se", "example.com", "nowhere.invalid"]),
    ],
)
def test_only_a_likely_misspelling_gets_a_suggestion(domain, suggestion):
    assert check_email_domain(domain, COMMON, False).suggestion == suggestion


@pytest.mark.parametrize(
    ("answer", "is_flagged"),
    [
        ("mx.example.com.", False),
        (".", True),
        (dns.resolver.NXDOMAIN(), True),
        (dns.resolver.NoAnswer(), True),
        (dns.exception.Timeout(), False),
        (OSError(), False),
    ],
)
def test_mx_is_looked_up_only_on_request_and_flags_only_a_definite_no(monkeypatch, answer, is_flagged):
    asked = []

    def resolve(name, kind):
        asked.append(name)
        if isinstance(answer, Exception):
            raise answer
        return [SimpleNamespace(preference=0, exchange=answer)]

    monkeypatch.setattr(dns.resolver, "get_default_resolver", lambda: SimpleNamespace(resolve=resolve))
    assert not check_email_domain("example.com", COMMON, False).lacks_mail_server
    assert asked == []
    checked = check_email_domain("example.com", COMMON, True)
    assert (checked.ascii_name, checked.lacks_mail_server) == ("example.com", is_flagged)


PIECES = [*"@@..<>()[]\"' ;,+-_%ßİ中。\x00", "ana", "example.com", "xn--", " at ", "[dot]", "%40", "&#0;", "mailto:"]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from(["", "@example.com"]))
def test_any_text_is_read_and_an_accepted_address_reads_as_itself(text, ending):
    for address in find_addresses(text + ending):
        check_email_domain(address.domain, COMMON, False)
    email = read_email(text + ending)
    assert read_email(email.contact) == email


def test_a_long_providers_name_is_suggested_for_every_single_slip():
    name = "hotmail"
    for at in range(len(name) - 1):
        start, one, other, end = name[:at], name[at], name[at + 1], name[at + 2 :]
        for slip in (other, other + one, "x" + other, one + "x" + other):
            assert (
                check_email_domain(f"{start}{slip}{end}.com", "gmail.com hotmail.com", False).suggestion
                == "hotmail.com"
            )


def test_a_domain_can_exist_where_the_suffix_list_says_so():
    extract = tldextract.TLDExtract(suffix_list_urls=(), cache_dir=None)
    suffixes = [suffix.lstrip("*!.") for suffix in extract.tlds if suffix.isascii()]
    endings = {*suffixes, *(suffix.rpartition(".")[2] for suffix in suffixes), "con", "lan"}
    names = [f"acme.{ending}" for ending in endings if not ending.endswith(("arpa", "onion"))]
    assert [name for name in names if bool(to_ascii_domain(name)) != bool(extract(name).suffix)] == []
