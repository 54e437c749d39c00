"""The matching models from records to clusters."""

import random
from datetime import date

import duckdb
import pytest
from matching_models import build_all, connect, load

from udfs.matching.settings import custom_columns, save_model, starting_model
from udfs.matching.training import train

GIVEN = ["Nora", "Felix", "Imogen", "Oscar", "Beatrice", "Hugo", "Clara", "Victor", "Alice", "Simon", "Ruth", "Peter"]
FAMILY = ["Whitlow", "Okafor", "Brandt", "Castillo", "Murphy", "Lindgren", "Patel", "Novak", "Dubois", "Tanaka"]
NAMES = [f"{given} {family}" for given in GIVEN for family in FAMILY]
PHONE, EMAIL = "+12125550142", "nora@whitlow.example"


@pytest.fixture(scope="module")
def db():
    return connect()


def match(db, records, decisions=(), strategy="probabilistic", model=None, order=None):
    """The clusters of two or more, as sets of positions in `records`. `order` gives each record's key."""
    keys = order or range(len(records))
    rows = [record | {"record_key": keys[at], "content_key": at} for at, record in enumerate(records)]
    load(db, rows, [(keys[one], keys[other], decision) for one, other, decision in decisions], strategy, model)
    build_all(db)
    clusters = db.sql("""
        select list(content_key) from int_leads_clustered join given_records using (record_key)
        group by cluster_key having count(*) > 1 order by min(content_key)
    """)
    return [set(members) for (members,) in clusters.fetchall()]


def test_no_records_give_no_clusters(db):
    assert match(db, []) == []


def test_evidence_merges_people_and_leaves_namesakes_and_relatives_apart(db):
    records = [
        {"name": "Nora Whitlow", "email": EMAIL},
        {"name": "WHITLOW, Nora", "email": "nroa@whitlow.example"},
        {"name": "John Smith", "email": "john.smith1@mail.example"},
        {"name": "John Smith", "email": "john.smith2@mail.example"},
        {"name": "Daniel Ruiz", "email": "daniel.ruiz@mail.example"},
        {"name": "Daniela Ruiz", "email": "daniela.ruiz@mail.example"},
        {"name": "Hugo Brandt"},
        {"name": "Hugo Brandt"},
        {"name": "Felix Okafor", "company_key": "acme"},
        {"name": "Felix Okafor", "company_key": "acme", "phone": "+12125550177"},
        {"name": "王伟", "phone": "+8613912345670"},
        {"name": "Wang Wei", "phone": "+8613712340000", "other_phones": ["+8613912345670"]},
        {"name": "Ruth Novak", "birth_date": date(1980, 5, 17), "address_key": "4 elm st", "postal_key": "10001"},
        {"name": "Ruth Dubois", "birth_date": date(1980, 5, 17), "address_key": "4 elm st", "postal_key": "10001"},
        {"name": "Simon Novak", "birth_date": date(1977, 1, 2), "address_key": "4 elm st", "postal_key": "10001"},
    ]
    assert match(db, records) == [{0, 1}, {8, 9}, {10, 11}, {12, 13}]
    assert (6, 7) in db.sql("select left_key, right_key from int_pairs_to_review").fetchall()
    assert not db.sql("from duckdb_tables() where not starts_with(table_name, 'int_') and schema_name = 'main'")


def test_twins_and_a_father_and_son_stay_apart_and_a_record_that_fits_both_joins_neither(db):
    home = {"address_key": "4 elm st", "postal_key": "10001"}
    records = [
        home | {"name": "Simon Novak", "birth_date": date(1951, 8, 30)},
        home | {"name": "Simon Novak", "birth_date": date(1980, 5, 17)},
        home | {"name": "Simon Novak"},
        home | {"name": "Ruth Novak", "birth_date": date(1980, 5, 17)},
        home | {"name": "Ruth Novak"},
    ]
    assert match(db, records) == [{3, 4}]


@pytest.mark.parametrize("bridge", [None, "N. Whitlow"])
def test_a_missing_or_weak_name_never_bridges_two_people(db, bridge):
    records = [
        {"name": "Nora Whitlow", "email": EMAIL},
        {"name": bridge, "email": EMAIL, "phone": PHONE},
        {"name": "Nigel Whitlow", "phone": PHONE},
    ]
    assert match(db, records) == [{0, 1}]


def test_filler_merges_nobody_and_a_switchboard_merges_only_agreeing_names(db):
    names = [*NAMES[:40], NAMES[0]]
    records = [{"name": name, "email": "nobody@mail.example"} for name in names]
    records += [{"name": name, "phone": PHONE, "company_key": "acme"} for name in [*names, None]]
    assert match(db, records) == [{41, 81}]
    assert db.sql("select kind, sharing from int_values_shared order by kind").fetchall() == [
        ("email", "filler"),
        ("phone", "shared"),
    ]


def test_one_person_many_times_is_one_cluster_from_few_pairs(db):
    assert match(db, [{"name": "Nora Whitlow", "phone": PHONE}] * 500) == [set(range(500))]
    assert len(db.table("int_pairs_blocked")) < 5 * 500


@pytest.mark.parametrize(
    ("strategy", "clusters"),
    [
        ("email", [{0, 1}]),
        ("phone", [{1, 2}]),
        ("email_or_phone", [{0, 1, 2}]),
        ("name_address", [{0, 3}]),
        ("name_zip", [{2, 4}]),
        ("none", []),
    ],
)
def test_a_plain_strategy_uses_its_key_alone(db, strategy, clusters):
    records = [
        {"name": "Nora Whitlow", "email": EMAIL, "address_key": "4 elm st"},
        {"name": "Felix Okafor", "email": EMAIL, "phone": PHONE},
        {"name": "Hugo Brandt", "phone": PHONE, "postal_key": "10001"},
        {"name": "Nora Whitlow", "address_key": "4 elm st"},
        {"name": "Hugo Brandt", "postal_key": "10001"},
    ]
    assert match(db, records, strategy=strategy) == clusters


def test_arrival_order_changes_nothing_and_a_split_pair_never_shares_a_cluster(db):
    chance = random.Random(7)
    names = ["Nora Whitlow", "N. Whitlow", "Nigel Whitlow", "Bob Patel", "Robert Patel", None, None]
    records = [
        {
            "name": chance.choice(names),
            "email": f"box{chance.randrange(400)}@mail.example",
            "phone": f"+1212555{chance.randrange(400) * 23:04}",
        }
        for _ in range(400)
    ]
    together = [sorted(cluster) for cluster in match(db, records)]
    splits = [(cluster[0], cluster[-1], "split") for cluster in together if len(cluster) > 2]
    decisions = [*splits, *((*chance.sample(range(400), 2), "merge") for _ in range(30))]
    clusters = match(db, records, decisions)
    assert len(splits) > 10
    assert not any({one, other} <= cluster for one, other, _ in splits for cluster in clusters)
    assert len(db.table("int_merges_explained")) == sum(len(cluster) - 1 for cluster in clusters)
    for _ in range(2):
        assert match(db, records, decisions, order=chance.sample(range(400), 400)) == clusters


def test_a_merge_decision_beats_conflicting_names(db):
    assert match(db, [{"name": "Nora Whitlow"}, {"name": "Felix Okafor"}], [(1, 0, "merge")]) == [{0, 1}]


def test_training_learns_that_a_custom_column_identifies_people(db, tmp_path):
    header, chance = "member's/no.", random.Random(3)
    people = [{"name": name, "custom_fields": f'{{"{header}": "{chance.randrange(10**8)}"}}'} for name in NAMES]
    records = [*people, *people]
    path = tmp_path / "model.json"
    start = starting_model([header])
    save_model(start, path)
    match(db, records, model=str(path))
    trained = train(db, start)
    save_model(trained, path)
    assert custom_columns(trained) == [header]
    same, before = (model["comparisons"][-1]["comparison_levels"][1]["m_probability"] for model in (trained, start))
    assert same > before
    assert match(db, records, model=str(path)) == [{at, at + 120} for at in range(120)]


@pytest.mark.parametrize("seed", range(5))
def test_a_contact_is_disputed_when_it_has_two_names_or_eight_records(db, seed):
    dice, uses = random.Random(seed), {}
    for number in range(30):
        names = dice.sample([*NAMES[:2], None], dice.choice([1, 2]))
        uses[f"{number}@mail.example"] = dice.choices(names, k=dice.choice([1, 2, 7, 8]))
    rows = [{"email": email, "name": name} for email, names in uses.items() for name in names]
    load(db, [row | {"record_key": at, "content_key": at} for at, row in enumerate(dice.sample(rows, len(rows)))])
    build_all(db)
    expected = {email for email, names in uses.items() if len(names) >= 8 or len({*names} - {None}) > 1}
    assert {value for (value,) in db.sql("select value from int_contacts_disputed").fetchall()} == expected


def test_scoring_opens_no_second_database(db, monkeypatch):
    monkeypatch.delattr(duckdb, "connect")
    namesakes = [{"name": NAMES[0], "company_key": "acme", "record_key": key, "content_key": key} for key in (1, 2)]
    load(db, namesakes)
    build_all(db)
    assert len(db.table("int_pairs_scored")) == 1
