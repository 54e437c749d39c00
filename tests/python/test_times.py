import calendar
import random
from datetime import UTC, datetime, timedelta

from time_models import clean

from udfs.zones import clock, zones_by_country

# A spelling, the lead's country, and the time in UTC.
SPELLINGS = """
2025-03-04T10:15:00-06:00 | ES | 2025-03-04 16:15:00
2025-03-04T16:15:00.250Z | | 2025-03-04 16:15:00.250000
2025-03-04T16:15:00,250+0000 | | 2025-03-04 16:15:00.250000
2025-03-04 21:45:00+05:30 | | 2025-03-04 16:15:00
2025-03-04 17:15:00+01 | | 2025-03-04 16:15:00
2025-03-04T16:15Z | CN | 2025-03-04 16:15:00
2025-03-04 16:15:00(UTC+00:00) | CN | 2025-03-04 16:15:00
2025-03-04 16:15:00 UTC | CN | 2025-03-04 16:15:00
2025-03-04 11:15:00 -0500 EST | | 2025-03-04 16:15:00
2025-03-04T17:15:00+01:00[Europe/Madrid] | | 2025-03-04 16:15:00
2025-03-04 11:15:00 America/New_York | | 2025-03-04 16:15:00
2025/03/04 11:15:00 PM GMT+8 | | 2025-03-04 15:15:00
2025/03/04 5:15:00 p. m. CET | | 2025-03-04 16:15:00
Tue, 04 Mar 2025 16:15:00 +0000 | | 2025-03-04 16:15:00
Tue Mar 04 2025 11:15:00 GMT-0500 (Eastern Standard Time) | | 2025-03-04 16:15:00
Tue Mar 04 2025 23:15:00 GMT+0800 (中国标准时间) | | 2025-03-04 15:15:00
Tue Mar 04 16:15:00 +0000 2025 | | 2025-03-04 16:15:00
Tue Mar 4 08:15:00 PST 2025 | | 2025-03-04 16:15:00
Tuesday, March 4th, 2025 at 12:15am | GB | 2025-03-04 00:15:00
March 4, 2025, 3 PM | GB | 2025-03-04 15:00:00
4-Mar-25 16:15 | GB | 2025-03-04 16:15:00
04MAR2025:16:15:00 | GB | 2025-03-04 16:15:00
04/Mar/2025:16:15:00 +0000 | | 2025-03-04 16:15:00
martes, 4 de marzo de 2025, 17:15 | ES | 2025-03-04 16:15:00
mar., 4 mar. 2025 17:15 h | ES | 2025-03-04 16:15:00
4 de marzo del 2025 a las 5:15 de la tarde | ES | 2025-03-04 16:15:00
1º de dic. de 2025 17.15 hrs. | ES | 2025-12-01 16:15:00
17:15 04/03/2025 | ES | 2025-03-04 16:15:00
04.03.2025 - 17:15 | ES | 2025-03-04 16:15:00
2025年3月4日 下午3:05 | CN | 2025-03-04 07:05:00
2025年03月04日星期二15时05分09秒 | CN | 2025-03-04 07:05:09
2025/3/4 上午12:05:00 | CN | 2025-03-03 16:05:00
2025年3月4号 中午1点 | CN | 2025-03-04 05:00:00
2025年3月4日 晚上12点 | CN | 2025-03-04 16:00:00
2025-03-04 15:05 北京时间 | | 2025-03-04 07:05:00
04-3月-25 15:05 | CN | 2025-03-04 07:05:00
25/3/4 15:05 | CN | 2025-03-04 07:05:00
25/03/14 15:05 | CN |
20250304 | GB | 2025-03-04 00:00:00
202503041615 | GB | 2025-03-04 16:15:00
20250304161500 | GB | 2025-03-04 16:15:00
20250304T161500Z | CN | 2025-03-04 16:15:00
1741104900 | CN | 2025-03-04 16:15:00
1741104900.5 | CN | 2025-03-04 16:15:00.500000
1741104900000 | CN | 2025-03-04 16:15:00
1741104900000000 | CN | 2025-03-04 16:15:00
/Date(1741104900000+0800)/ | CN | 2025-03-04 16:15:00
45720.5 | CN | 2025-03-04 04:00:00
45720,677083333 | GB | 2025-03-04 16:15:00
2025-03-04 10:00:00 CST | CN | 2025-03-04 02:00:00
2025-03-04 10:00:00 CST | MX | 2025-03-04 16:00:00
2025-03-04 10:00:00 CST | |
2025-07-04 10:00:00 EST | | 2025-07-04 15:00:00
2025-07-04 10:00:00 ET | | 2025-07-04 14:00:00
03/04/2025 10:00 | CO | 2025-04-03 15:00:00
03/04/2025 10:00 -05:00 | US | 2025-03-04 15:00:00
03/04/2025 10:00 +00:00 | |
3/13/25 4:15 PM | GB | 2025-03-13 16:15:00
04/04/2025 | | 2025-04-04 00:00:00
2025-03-04 24:00:00 | GB | 2025-03-05 00:00:00
2025-03-04T24:00:00+01:00 | | 2025-03-04 23:00:00
2025-09-07 | CL | 2025-09-07 04:00:00
2025-03-30 01:30:00 | GB |
2025-07-01 12:00:00 | GB | 2025-07-01 11:00:00
0000-00-00 00:00:00 | CN |
1970-01-01T00:00:00Z | |
9999-12-31 | |
2025-02-30T10:00:00Z | |
2025-03-04 25:00 | |
2025-03-04 10:61 | |
2025-03-04 15:00 AM | |
2025-03-04T10:00:00+25:00 | |
1.7411E+12 | |
13800138000 | |
March 2025 | |
10:15 | |
yesterday | |
"""


def test_spellings_give_their_instant_or_an_issue():
    cases = [[cell.strip() or None for cell in line.split("|")] for line in SPELLINGS.strip().splitlines()]
    rows = clean([{"event_ts": text, "country_code_iso2": country} for text, country, _ in cases])
    found = [
        [text, country, row["event_ts_utc"] and str(row["event_ts_utc"])]
        for (text, country, _), row in zip(cases, rows, strict=True)
    ]
    assert [case for case in found if case not in cases] == []
    assert all(row["event_ts_utc"] or row["time_issue_codes"] for row in rows)


def test_an_iso_time_is_read_on_every_day_of_the_calendar_and_on_no_other():
    days = [(year, month, day) for year in (2000, 2024, 2026) for month in range(14) for day in range(33)]
    rows = clean([{"event_ts": "{}-{:02}-{:02}T23:59:59+01:00".format(*day)} for day in days])
    for (year, month, day), row in zip(days, rows, strict=True):
        exists = 1 <= month <= 12 and 1 <= day <= calendar.monthrange(year, month)[1]
        expected = (datetime(year, month, day, 22, 59, 59), None) if exists else (None, "TIME_UNPARSABLE")
        assert (row["event_ts_utc"], row["time_issue_codes"]) == expected


def test_birth_dates_are_whole_dates_in_the_past():
    expected = {
        "19600828": "1960-08-28",
        "1825-01-01": "1825-01-01",
        "6/21/82": "1982-06-21",
        "8/22/06": "2006-08-22",
        "20-May-45": "1945-05-20",
        "Mar 1 1970": "1970-03-01",
        "1984-04-14T00:00:00+08:00": "1984-04-14",
        "30786": "1984-04-14",
        "450748800000": "1984-04-14",
        "1856-00-01": "None",
        "2090-01-01": "None",
        "1984": "None",
    }
    rows = clean([{"birth_date": text} for text in expected])
    assert dict(zip(expected, (str(row["birth_date"]) for row in rows), strict=True)) == expected


def test_any_instant_in_any_zone_is_read_back_within_its_slack():
    chance = random.Random(1)
    zones = [zone for zones in zones_by_country().values() for zone in zones]
    forms = ("%Y-%m-%d %H:%M:%S", "%d/%m/%y %I:%M:%S %p", "%a, %d %b %Y %H:%M:%S %z", "%Y年%m月%d日%H:%M:%S")
    instants = [datetime(2024, 3, 8, tzinfo=UTC) + timedelta(seconds=chance.randrange(10**8)) for _ in range(2000)]
    leads = []
    for instant in instants:
        zone = chance.choice(zones)
        local = instant.astimezone(clock(zone))
        text = local.strftime(chance.choice(forms))
        leads.append({"event_ts": text, "log_ts": local.isoformat(), "timezone": zone, "source_date_order": "dmy"})
    for instant, row in zip(instants, clean(leads), strict=True):
        assert row["log_ts_utc"] == instant.replace(tzinfo=None)
        assert abs(row["event_ts_utc"] - row["log_ts_utc"]) <= timedelta(minutes=row["event_slack_minutes"])
        assert row["time_issue_codes"] in (None, "TIME_REPEATED_HOUR")


def test_damaged_text_never_stops_the_models():
    chance = random.Random(2)
    texts = [line.split("|")[0].strip() for line in SPELLINGS.strip().splitlines()]

    def damaged():
        characters = list(chance.choice(texts))
        for _ in range(chance.randrange(3)):
            characters[chance.randrange(len(characters))] = chance.choice([*"0123456789-+:/.,Z(İ月", "", "99"])
        return "".join(characters)

    fields = ("event_ts", "consent_ts", "opt_out_ts", "birth_date", "timezone")
    rows = clean([{field: damaged() for field in fields} for _ in range(1500)], "times_resolved")
    assert len(rows) == 1500
    assert all(row["event_ts_utc"] or row["time_issue_codes"] for row in rows)
