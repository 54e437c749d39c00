"""The name model and the agreement macro, run in plain DuckDB."""

import random
import re
from pathlib import Path

import duckdb
import jinja2
import pyarrow as pa
import pytest

from udfs.names import parse_name
from udfs.registry import register
from udfs.text import tidy_text

ROOT = Path(__file__).parents[2]
CELLS = ("name", "given_name", "middle_name", "family_name", "company")
ODD_WORDS = "& and , . ( ) ' - | { } {0} 😀 \u0301 · ª 3 Иван محمد ifj. Mc St y é × 々"

# name, country, title, given, middle, family, display
SPLITS = [
    ("欧阳晓岚", "CN", None, "晓岚", None, "欧阳", "欧阳晓岚"),
    ("王 小 明", None, None, "小明", None, "王", "王小明"),
    ("小明 王", None, None, "小明", None, "王", "王小明"),
    ("王先生", "CN", "先生", None, None, "王", "王先生"),
    ("李經理", None, "經理", None, None, "李", "李經理"),
    ("小王", "CN", "小", None, None, "王", "小王"),
    ("张伟先生", "CN", "先生", "伟", None, "张", "张伟"),
    ("Li Na", "CN", None, "Na", None, "Li", "Li Na"),
    ("xiaoming wang", "CN", None, "Xiaoming", None, "Wang", "Xiaoming Wang"),
    ("MATEO DE LA CRUZ", "MX", None, "Mateo", None, "de la Cruz", "Mateo de la Cruz"),
    ("Dña. Mª del Carmen Ruiz Soto", "ES", "Dña.", "María del Carmen", None, "Ruiz Soto", "María del Carmen Ruiz Soto"),
    ("Lic. José Luis Pérez", None, "Lic.", "José Luis", None, "Pérez", "José Luis Pérez"),
    ("José Ortega y Gasset", None, None, "José", None, "Ortega y Gasset", "José Ortega y Gasset"),
    ("García López, Juan", None, None, "Juan", None, "García López", "Juan García López"),
    ("siobhan o'brien-mcdonald", "GB", None, "Siobhan", None, "O'Brien-McDonald", "Siobhan O'Brien-McDonald"),
    ("SMITH, JOHN A, JR.", "US", None, "John", "A", "Smith", "John A Smith Jr."),
    ('Dr. Robert "Bob" DeVito, PhD', "US", "Dr.", "Robert", None, "DeVito", "Robert DeVito PhD"),
    ("Ann Lee, Head of Sales", "US", None, "Ann", None, "Lee", "Ann Lee"),
    ("Al Gore", "US", None, "Al", None, "Gore", "Al Gore"),
    ("Don Smith", "US", None, "Don", None, "Smith", "Don Smith"),
    ("Ana Ruiz <ana@example.com>", None, None, "Ana", None, "Ruiz", "Ana Ruiz"),
    ("Nagy Anna Mária", "HU", None, "Anna", "Mária", "Nagy", "Nagy Anna Mária"),
    ("Kovács István", None, None, "István", None, "Kovács", "Kovács István"),
    ("István Kovács", "HU", None, "István", None, "Kovács", "István Kovács"),
    ("Kovács Péter", "HU", None, "Péter", None, "Kovács", "Kovács Péter"),
    ("Dr. Kovacs Akos", "HU", "Dr.", "Akos", None, "Kovacs", "Kovacs Akos"),
    ("Éva Ambrusné Hegedűs", "HU", None, "Éva", None, "Ambrusné Hegedűs", "Éva Ambrusné Hegedűs"),
    (
        "María del Carmen García de la Torre",
        "ES",
        None,
        "María del Carmen",
        None,
        "García de la Torre",
        "María del Carmen García de la Torre",
    ),
    ("Charlotte Church", "GB", None, "Charlotte", None, "Church", "Charlotte Church"),
    ("Ann Lee, Acme Software Inc.", "US", None, "Ann", None, "Lee", "Ann Lee"),
    ("Kovácsné Nagy Anna", None, None, "Anna", None, "Kovácsné Nagy", "Kovácsné Nagy Anna"),
]
KINDS = {
    "full": ["Christopher Null", "John Test", "Li Na", "Na Li", "Mary Guest"],
    "initial": ["J. Smith", "Elizabeth B", "J. García López", "Smith, J.R."],
    "family_only": ["Mr Smith", "Sra. García", "王女士", "老李", "Wang先生"],
    "single": ["Madonna", "jsmith88", "Null", "快乐的小鱼"],
    "none": [
        *("unknown", "N/A", "NULL", "[not provided]", "匿名", "客户", "Sin nombre", "WIRELESS CALLER", "先生", "Mr."),
        *("-", "a@example.com", "+1 415 555 0100", "<test lead: dummy data for full_name>", "{{first_name}}"),
        *("Acme Inc.", "Talleres Ruiz S.L.", "华为技术有限公司"),
    ],
}
AGREEMENTS = {
    "same": [
        "José García / JOSE GARCIA", "Smith, John / Dr. John Smith", "Smith John / John Smith", "張偉 / 张 伟",
        "Wang Xiao-Ming / Xiaoming Wang", "Wang Xiao Ming / Xiaoming Wang", "García López Juan / Juan García López",
        "Mª José Ruiz / María José Ruiz", "Lv Wei / Lü Wei", "Ana de la Cruz / Ana Cruz", "Kovács Éva / Eva Kovacs",
    ],
    "variant": [
        "Bob Smith / Robert Smith", "Pepe García / José García López", "Paco Ruiz / Francisco Ruiz",
        "John Smith / John Paul Smith", "John A. Smith / John Adam Smith", "王小明 / Xiaoming Wang", "曾伟 / Zeng Wei",
        "单丽 / Li Shan", "解军 / Xie Jun", "仇英 / Qiu Ying", "查敏 / Zha Min", "欧阳晓岚 / Ouyang Xiaolan",
        "徐辰煜 / Chenyu Xu", "孙乾 / Qian Sun", "Micheal Smtih / Micheal Smith", "Jennifer Lopez / Jennfer Lopez",
        "Mary Ann Lee / Maryann Lee", "Wangxiaoming Li / Wang Xiaoming Li",
    ],
    "weak": [
        "J. Smith / John Smith", "J. Smith / J. Smith", "王先生 / 王伟", "王先生 / Wei Wang", "Mr Smith / John Smith",
        "John / John Smith", "J. García López / Juan García López", "J. Pérez Peña / José Luis Pérez",
        "José García López / José Luis García López", "Juan García López / Juan López García",
        "John Smith Jr / John Smith", "Tomas Lee / Thomas Lee", "Antonio García / Marco Antonio García",
    ],
    "unknown": ["unknown / John Smith", "coolcat88 / John Smith", "快乐的小鱼 / 王伟"],
    "partial": [
        "Daniel Ruiz / Daniela Ruiz", "Mario Ruiz / Maria Ruiz", "Juan Ruiz / Joan Ruiz", "Li Wei / Li Lei",
        "王伟 / 王薇", "王伟 / Wang Lei", "John Smith Jr / John Smith Sr", "Mary Smith / Mary Jones",
        "John A Smith / John B Smith", "Juan García García / Juan García López", "Ana García López / Luis García López",
        "Mr Smith / Mrs Smith", "王先生 / 王女士", "Aaron Barnes / Erin Barnes", "Fulgencio Ruiz / Fulgencia Ruiz",
        "M. Smith / John Smith",
    ],
    "conflict": ["John Smith / Mary Jones", "张伟 / 章伟", "李先生 / 王伟", "王伟 / John Smith"],
}  # fmt: skip


def render(sql):
    paths = [*(ROOT / "macros/sql").glob("*name*.sql"), ROOT / "macros/sql/in_this_part.sql"]
    macros = "".join(path.read_text(encoding="utf-8") for path in paths)
    return jinja2.Template(macros + sql).render(ref=lambda name: name, source=lambda _, name: f"{name}_row")


@pytest.fixture(scope="module")
def database():
    connection = duckdb.connect()
    register(connection)
    connection.read_csv(str(ROOT / "seeds/name_placeholders.csv"), all_varchar=True).create("name_placeholders")
    connection.execute("create table settings_row as select true as infer_gender, null::text as company_list_path")
    return connection


@pytest.fixture(scope="module")
def clean(database):
    screened, parsed = (
        render((ROOT / f"models/intermediate/cleaning/int_names_{step}.sql").read_text(encoding="utf-8"))
        for step in ("screened", "parsed")
    )

    def run(rows):
        columns = {
            cell: pa.array([tidy_text(row.get(cell)) for row in rows], pa.string())
            for cell in (*CELLS, "country_code_iso2")
        }
        columns["kept_fields"] = pa.nulls(len(rows), pa.list_(pa.string()))
        for name in ("int_leads_pending", "int_phones_parsed"):
            database.register(name, pa.table({"record_id": range(len(rows)), "sheet_id": [1] * len(rows), **columns}))
        database.execute(f"create or replace table int_names_screened as {screened}")
        database.execute(f"create or replace table names as {parsed}")
        return database.sql("from names order by record_id").to_arrow_table().to_pylist()

    return run


def agreements(database, condition):
    return database.sql(
        render(f"""
            with
            asked as (select a.record_id, a.name_key as l, b.name_key as r from names a join names b on {condition}),
            pairs as (select l as left_name_key, r as right_name_key from asked union select r, l from asked),
            found as ({{{{ name_agreements('pairs') }}}})
            select forward.agreement, backward.agreement
            from asked
            join found as forward on (l, r) is not distinct from (forward.left_name_key, forward.right_name_key)
            join found as backward on (r, l) is not distinct from (backward.left_name_key, backward.right_name_key)
            order by record_id
        """)
    )


def random_rows(count):
    generator = random.Random(7)
    names = [split[0] for split in SPLITS] + [pair for pairs in AGREEMENTS.values() for pair in pairs]
    words = " ".join([*names, ODD_WORDS]).split()
    characters = "王李欧阳小老先生总某伟張偉工姐司明"

    def text():
        if generator.random() < 0.2:
            return "".join(generator.choices(characters, k=generator.randint(1, 4)))
        phrase = generator.choice([" ", " ", " ", ""]).join(
            generator.choices(words, k=generator.randint(1, 4) ** 2 // 2 + 1)
        )
        return generator.choice([str, str, str.upper, str.lower])(phrase)

    shapes = [["name"]] * 4 + [["given_name", "family_name"]] * 2 + [["family_name"], CELLS]
    return [
        {cell: text() for cell in generator.choice(shapes)}
        | {"country_code_iso2": generator.choice([None, "ES", "HU", "CN"])}
        for _ in range(count)
    ]


def test_names_are_split_in_the_order_of_their_culture(clean):
    rows = clean([{"name": name, "country_code_iso2": country} for name, country, *_ in SPLITS])
    parts = ("name_title", "given_name", "middle_name", "family_name", "display_name")
    assert [tuple(row[part] for part in parts) for row in rows] == [split[2:] for split in SPLITS]
    assert {row["issue_codes"] for row in rows} == {None}


def test_the_key_does_not_depend_on_the_country(clean):
    rows = clean(
        [{"name": split[0], "country_code_iso2": code} for code in (None, "ES", "CN", "HU") for split in SPLITS]
    )
    keys = [row["name_key"] for row in rows]
    assert keys == keys[: len(SPLITS)] * 4


def test_kinds(clean):
    expected = {name: kind for kind, names in KINDS.items() for name in names}
    rows = clean([{"name": name} for name in expected])
    assert {name: row["name_kind"] for name, row in zip(expected, rows, strict=True)} == expected


def test_separate_columns_are_joined_in_the_right_order(clean):
    cases = [
        ("Ana", "García López", "ES", "Ana García López", "García López"),
        ("伟", "王", None, "王伟", "王"),
        ("王", "小明", "CN", "王小明", "王"),
        ("Éva", "Nagy", "HU", "Nagy Éva", "Nagy"),
        ("John Smith", "Smith", None, "John Smith", "Smith"),
        ("John Smith", "[not provided]", None, "John Smith", "Smith"),
        ("NA", "LI", "CN", "NA LI", "Li"),
        ("null", "null", None, None, None),
    ]
    rows = clean([{"given_name": case[0], "family_name": case[1], "country_code_iso2": case[2]} for case in cases])
    assert [(row["name_norm"], row["family_name"]) for row in rows] == [case[3:] for case in cases]


def test_agreement(clean, database):
    expected = {pair: level for level, pairs in AGREEMENTS.items() for pair in pairs}
    clean([{"name": name} for pair in expected for name in pair.split(" / ")])
    found = agreements(database, "a.record_id % 2 = 0 and b.record_id = a.record_id + 1").fetchall()
    assert {pair: levels[0] for pair, levels in zip(expected, found, strict=True)} == expected


def test_variants_share_a_block(clean):
    pairs = ["王小明 / Xiaoming Wang", "Bob Smith / Smith, Robert", "Pepe García / José García López"]
    keys = [row["name_block_key"] for row in clean([{"name": name} for pair in pairs for name in pair.split(" / ")])]
    assert keys[::2] == keys[1::2]
    assert len(set(keys)) == len(pairs)


def test_initials_have_one_key_however_they_are_written(clean):
    rows = clean([{"name": name} for name in ("JC Powell", "J. C. Powell", "J.C. Powell", "Powell, Jc")])
    assert len({row["name_key"] for row in rows}) == 1


def test_a_row_is_cleaned_alone_as_it_is_among_others(clean):
    rows = [{}, {"name": "?"}, {"name": "王伟"}, {"company": "Ana Ruiz"}, {"name": "Acme Inc."}, *random_rows(5)]
    assert [clean([row])[0] | {"record_id": at} for at, row in enumerate(rows)] == clean(rows)
    assert clean([]) == []


def test_a_column_of_names_is_read_as_the_parser_reads_each(clean):
    rows = random_rows(4000)
    cultures = {None: None, "ES": "es", "HU": "hu", "CN": "zh"}
    columns = ("name_title", "given_name", "middle_name", "family_name", "name_kind", "name_key")
    for row, cleaned in zip(rows, clean(rows), strict=True):
        cells = [tidy_text(row.get(cell)) for cell in CELLS[:4]]
        is_moved = re.search("MOVED|SWAPPED", cleaned["issue_codes"] or "")
        if not is_moved and not any(cell and cell.lower().strip(".-()") in ("unknown", "na", "") for cell in cells):
            name = parse_name(*cells, cultures[row["country_code_iso2"]])
            assert [cleaned[column] for column in columns] == [*name[1:5], name.kind, name.key], row
            if name.kind != "none":
                assert (cleaned["display_name"], cleaned["name_norm"]) == (name.display, name.norm or cells[0]), row


def test_agreement_is_symmetric_and_always_answers(clean, database):
    clean(random_rows(200))
    found = agreements(database, "a.record_id <= b.record_id").fetchall()
    assert all(forward == backward for forward, backward in found)
    assert {forward for forward, _ in found} <= set(AGREEMENTS)


def test_misplaced_values_move_when_clear_and_are_marked_when_not(clean):
    cases = [
        ("Mito Europe Kft.", "Kovács Péter", "Kovács Péter", "Mito Europe Kft.", "NAME_COMPANY_SWAPPED"),
        ("华为技术有限公司", "王伟", "王伟", "华为技术有限公司", "NAME_COMPANY_SWAPPED"),
        ("Ruiz Logistics", None, None, "Ruiz Logistics", "NAME_MOVED_TO_COMPANY"),
        ("Bimbo SA de CV", "n/a", None, "Bimbo SA de CV", "NAME_MOVED_TO_COMPANY"),
        (None, "John Smith", "John Smith", None, "COMPANY_MOVED_TO_NAME"),
        ("ana@example.com", "Ana Ruiz", "Ana Ruiz", None, "COMPANY_MOVED_TO_NAME"),
        ("ana@example.com", "Acme Inc.", None, "Acme Inc.", "NAME_PLACEHOLDER"),
        (None, "Szymon Rusinkiewicz", None, "Szymon Rusinkiewicz", "COMPANY_MAY_BE_PERSON"),
        ("Zyntrex", "Mary Jones", "Zyntrex", "Mary Jones", "NAME_MAY_BE_COMPANY"),
        ("Acme Inc.", "Globex LLC", "Acme Inc.", "Globex LLC", "NAME_IS_COMPANY"),
        ("Joyce Brothers", None, "Joyce Brothers", None, "NAME_MAY_BE_COMPANY"),
        ("Ana Ruiz", "Kenneth Cole", "Ana Ruiz", "Kenneth Cole", None),
        (None, "Kenneth Cole", None, "Kenneth Cole", None),
        ("Sanz Plaza, Aya", None, "Sanz Plaza, Aya", None, None),
        ("Zhou Deli", None, "Zhou Deli", None, None),
        (None, "李宁", None, "李宁", None),
        (None, "John Smith Ltd", None, "John Smith Ltd", None),
    ]
    rows = clean([{"name": name, "company": company} for name, company, *_ in cases])
    assert [(row["name_norm"], row["company_name"], row["issue_codes"]) for row in rows] == [case[2:] for case in cases]
    assert (rows[0]["family_name"], rows[0]["company_legal_form"]) == ("Kovács", "Kft.")


def test_suggestions_leave_the_name_alone(clean):
    cases = [
        ("Kovacs Akos", "HU", "Kovács Ákos", None),
        ("Kovacs Akos", None, "Kovács Ákos", None),
        ("Jose Garcia Lopez", "MX", "José García López", None),
        ("Jennfer Smtih", "US", "Jennifer Smith", None),
        ("Martin Garcia", "US", None, None),
        ("Martin Garcia", None, None, None),
        ("Jenifer Smyth", "US", None, None),
        ("José García", "ES", None, None),
        ("Farkas Ambrus János", "HU", "Farkas Ambrus, János", "NAME_AMBIGUOUS"),
        ("John & Jill Hester", "US", None, "NAME_AMBIGUOUS"),
    ]
    rows = clean([{"name": name, "country_code_iso2": country} for name, country, *_ in cases])
    found = [(row["display_name"], row["name_suggestion"], row["issue_codes"]) for row in rows]
    assert found == [(name, *rest) for name, _, *rest in cases]


def test_married_names_and_gender(clean):
    cases = [
        ("Éva Ambrusné Hegedűs", "HU", "Ambrusné", "female"),
        ("Kovács Jánosné", "HU", "Kovács Jánosné", "female"),
        ("Paul Dieudonné", "FR", None, "male"),
        ("José María Ruiz", "ES", None, "male"),
        ("María José Ruiz", "ES", None, "female"),
        ("王女士", "CN", None, "female"),
        ("王伟", "CN", None, "unknown"),
        ("Mrs John Smith", "US", None, "unknown"),
        ("Mr and Mrs Smith", "US", None, "unknown"),
        ("John & Jill Hester", "US", None, "unknown"),
    ]
    rows = clean([{"name": name, "country_code_iso2": country} for name, country, *_ in cases])
    assert [(row["married_name"], row["gender"]) for row in rows] == [case[2:] for case in cases]
