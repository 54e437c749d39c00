"""Turns merged pairs into clusters. Only the few components with a conflict or a split are walked in Python."""

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array

from udfs.arrays import sorted_distinct
from udfs.matching.constraints import Constraints, Edge, Record

Integers = NDArray[np.int64]

# Strongest first. Whole names go before weak ones, so a weak one joins a person and cannot pull two together.
# Ties fall to the content, never to the order of arrival.
_EDGES = """
    with
    members as materialized (
        select record_key, content_key from clustering_inputs semi join clustering_linked using (record_key)
    )
    select
        pairs.left_key,
        pairs.right_key,
        pairs.reason,
        pairs.match_probability,
        pairs.name_agreement,
        pairs.personal_evidence,
        ('same' in pairs.custom_levels) is true as has_custom_match
    from clustering_pairs as pairs
    inner join members as one on pairs.left_key = one.record_key
    inner join members as other on pairs.right_key = other.record_key
    where pairs.decision = 'merge'
    order by
        pairs.reason <> 'DECIDED_MERGE',
        list_position(['same', 'variant', 'weak', 'unknown'], pairs.name_agreement)::tinyint nulls last,
        list_position(['SAME_EMAIL', 'SAME_PHONE', 'SAME_SESSION', 'SHARED_CONTACT_AND_NAME'], pairs.reason)::tinyint
            nulls last,
        round(pairs.match_weight, 3)::float desc,
        least(one.content_key, other.content_key),
        greatest(one.content_key, other.content_key)
"""
_SPLITS = "select left_key, right_key from clustering_pairs where reason = 'DECIDED_SPLIT'"
# Under a plain strategy the key alone decides, whatever the names and birth dates.
_IS_PLAIN = "exists (from clustering_pairs where reason = 'SAME_KEY')"
# A name is tagged with its component: a fuller name may reconcile two in one component and be missing from another.
_CONFLICTS = f"""
    select component_key, component_key || ' ' || left_name_key as name, component_key || ' ' || right_name_key as rival
    from clustering_conflicts where not {_IS_PLAIN}
"""
_KEPT = "select * from clustering_previous anti join clustering_linked using (record_key)"
_CONTESTED = f"""
    with
    members as not materialized (from clustering_linked inner join clustering_inputs using (record_key)),
    contested as (
        select record_key, component_key || ' ' || name_key, if({_IS_PLAIN}, null, birth_date) as birth_date
        from members
        where component_key in (
            select component_key from ({_CONFLICTS})
            union all
            select component_key from clustering_linked where record_key in (select left_key from ({_SPLITS}))
            union all
            select component_key from members where birth_date is not null
            group by component_key having min(birth_date) < max(birth_date)
        )
    )
    select
        place,
        one.*,
        other.*,
        (name_agreement in ('same', 'variant') or (name_agreement = 'weak' and personal_evidence is not null)) is true,
        reason = 'DECIDED_MERGE' or (personal_evidence is not null and name_agreement not in ('weak', 'unknown')),
        reason in ('DECIDED_MERGE', 'SAME_EMAIL') or (personal_evidence = 'id') is true,
        reason = 'HIGH_SCORE' and personal_evidence is null and not has_custom_match
    from clustering_edges
    inner join contested as one on left_key = one.record_key
    inner join contested as other on right_key = other.record_key
    order by place
"""


def link_records(pairs: DuckDBPyRelation, affected: DuckDBPyRelation | None, last_pairs: DuckDBPyRelation) -> pa.Table:
    """Connected components: `record_key`, and the smallest one that it is linked to as `component_key`.

    With `affected`, only the components that hold one of those records, or one that was merged with it.
    """
    if affected is None:
        keys, graph = _graph(_merges(pairs))
        return pa.table({"record_key": keys, "component_key": keys[_roots(graph)]})
    seeds, last = affected.to_arrow_table()["record_key"].to_numpy(), _merges(last_pairs)
    seeds = np.union1d(seeds, last[:, np.isin(last, seeds).any(axis=0)])
    # A loop keeps in the graph a record that has lost its last merge.
    keys, graph = _graph(np.concatenate([_merges(pairs), [seeds, seeds]], axis=1))
    roots = keys[_roots(graph)]
    is_wanted = np.isin(roots, roots[np.searchsorted(keys, seeds)])
    return pa.table({"record_key": keys[is_wanted], "component_key": roots[is_wanted]})


def join_records(connection: DuckDBPyConnection, **relations: DuckDBPyRelation) -> pa.Table:
    """A tree for each cluster: every record but the root, with the record it joined, why, and the root.

    `relations` are `inputs`, `pairs`, `linked`, `conflicts` and `previous`: what int_merges_explained reads. The
    records that `linked` lacks stay as `previous` has them.
    """
    try:
        for name, relation in relations.items():
            connection.register(f"clustering_{name}", relation)
        edges = connection.sql(_EDGES).to_arrow_table()
        connection.register("clustering_edges", edges.append_column("place", pa.array(np.arange(len(edges)))))
        contested = connection.sql(_CONTESTED).fetchall()
        conflicts = connection.sql(_CONFLICTS).select("name, rival").fetchall()
        splits = connection.sql(_SPLITS).fetchall()
        kept = connection.sql(_KEPT).to_arrow_table()
    finally:
        for name in [*relations, "edges"]:
            connection.unregister(f"clustering_{name}")
    allowed = np.ones(len(edges), dtype=bool)
    walked = [Edge(Record(*row[1:4]), Record(*row[4:7]), *row[7:]) for row in contested]
    allowed[[row[0] for row in contested]] = Constraints(splits, conflicts).allowed(walked)
    forest = _forest(edges.select(["left_key", "right_key", "reason", "match_probability"]).filter(pa.array(allowed)))
    return pa.concat_tables([forest, kept], promote_options="permissive")


def _merges(pairs: DuckDBPyRelation) -> Integers:
    return _ends(pairs.filter("decision = 'merge'").select("left_key, right_key").to_arrow_table())


def _ends(edges: pa.Table) -> Integers:
    return np.stack([edges["left_key"].to_numpy(), edges["right_key"].to_numpy()])


def _graph(ends: Integers) -> tuple[Integers, csr_array]:
    """The sorted record keys, and a graph over their positions whose weights number the edges from 1."""
    keys, nodes = sorted_distinct(ends)
    weights = np.arange(1, ends.shape[1] + 1, dtype=np.float64)
    return keys, csr_array((weights, tuple(nodes)), shape=(len(keys), len(keys)))


def _roots(graph: csr_array) -> Integers:
    """The first node of each node's component."""
    count, components = csgraph.connected_components(graph, directed=False)
    firsts = np.full(count, len(components))
    np.minimum.at(firsts, components, np.arange(len(components)))
    return firsts[components]


def _forest(edges: pa.Table) -> pa.Table:
    """Keep the strongest edges that connect each cluster, and point them at its root."""
    keys, graph = _graph(_ends(edges))
    tree = csgraph.minimum_spanning_tree(graph).tocoo()
    roots = _roots(tree)
    # One search from a node set above all the roots reaches every cluster.
    top, tops = len(keys), np.flatnonzero(roots == np.arange(len(keys)))
    ends = np.concatenate([[tree.row, tree.col], [np.full_like(tops, top), tops]], axis=1).astype(np.int32)
    rooted = csr_array((np.ones(ends.shape[1]), tuple(ends)), shape=(top + 1, top + 1))
    _, parents = csgraph.breadth_first_order(rooted, top, directed=False)
    children = np.where(parents[tree.row] == tree.col, tree.row, tree.col)
    kept = edges.take(tree.data.astype(np.int64) - 1)
    return pa.table(
        {
            "record_key": keys[children],
            "joined_key": keys[parents[children]],
            "cluster_key": keys[roots[children]],
            "reason": kept["reason"],
            "match_probability": kept["match_probability"],
        }
    )
