"""Reads the files that ParquetWritersTest wrote to a folder, and compares them with the fixtures."""

import json
import math
import pathlib
import sys

import duckdb
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

ours, fixtures = map(pathlib.Path, sys.argv[1:])


def by_pyarrow(path):
    return pq.read_table(path, page_checksum_verification=True)


def by_duckdb(path):
    """As text, since NaN equals nothing."""
    rows = duckdb.read_parquet(str(path))
    return rows.columns, rows.types, rows.select("COLUMNS(*)::VARCHAR").fetchall()


def by_polars(path):
    rows = pl.read_parquet(path)
    return rows.schema, repr(rows.rows())


def same(found, wanted):
    assert found == wanted, f"{found} is not {wanted}"


def rows_of(table):
    return [tuple(row.values()) for row in table.to_pylist()]


def check_rows(name, rows):
    """All three readers give these rows."""
    path = ours / name
    same(rows_of(by_pyarrow(path)), rows)
    same(duckdb.read_parquet(str(path)).fetchall(), rows)
    same(pl.read_parquet(path).rows(), rows)


def categories(table):
    """In the order that pandas gives them."""
    found = {}
    for name, column in zip(table.column_names, table.unify_dictionaries().columns):
        values = column.chunk(0).values if pa.types.is_list(column.type) else column.chunk(0)
        if pa.types.is_dictionary(values.type):
            found[name] = values.dictionary.to_pylist()
    return found


def metadata(pairs):
    return {key: json.loads(value) if key == b"pandas" else value for key, value in (pairs or {}).items()}


copies = sorted(ours.glob("*.parquet"))
for copy in copies:
    original, empty, first = fixtures / copy.name, copy.with_suffix(".empty"), copy.with_suffix(".first")
    table = by_pyarrow(original)
    wanted = metadata(table.schema.metadata)
    if b"pandas" in wanted:
        wanted[b"pandas"]["index_columns"] = []
        same(metadata(pq.read_metadata(copy).metadata)[b"pandas"], wanted[b"pandas"])
    for path in copy, empty, first:
        schema = by_pyarrow(path).schema
        assert schema.remove_metadata().equals(table.schema.remove_metadata(), check_metadata=True), path
        same(metadata(schema.metadata), wanted)
    same(repr(by_pyarrow(copy).to_pylist()), repr(table.to_pylist()))
    same(by_duckdb(copy), by_duckdb(original))
    same(by_polars(copy), by_polars(original))
    same(categories(by_pyarrow(first)), categories(table))
    same(repr(pl.read_parquet(first).rows()), repr(pl.read_parquet(original).head(1).rows()))
    same((len(by_pyarrow(empty)), by_duckdb(empty)[2], len(pl.read_parquet(empty))), (0, [], 0))

levels = ["easy", "medium", "hard"]
same(categories(by_pyarrow(ours / "ordered-category.first")), {"level": levels})
same(categories(pq.read_table(ours / "pandas-only.first", read_dictionary=["level"])), {"level": levels})
same(pl.read_parquet(ours / "polars-enum.first").schema["level"], pl.Enum(levels))

# A file named A+B has the rows of both fixtures.
for merged in ours.glob("*+*"):
    parts = [fixtures / f"{name}.parquet" for name in merged.name.split("+")]
    same(by_pyarrow(merged).to_pylist(), [row for part in parts for row in by_pyarrow(part).to_pylist()])
    same(by_duckdb(merged)[2], [row for part in parts for row in by_duckdb(part)[2]])
    same(pl.read_parquet(merged).rows(), [row for part in parts for row in pl.read_parquet(part).rows()])

puzzle = (fixtures / "../sample.txt").read_text().split()[0]
results = [
    ("a", 1, "=1+1", puzzle, 2.5, True),
    ("a", 2, "größe", "1.3...2..1.3..1.", None, False),
    ("b", 3, None, None, None, None),
]
for name, rows in ("results", results), ("no-results", []):
    types = [pa.string(), pa.int64(), pa.string(), pa.string(), pa.float64(), pa.bool_()]
    same(by_pyarrow(ours / name).schema.types, types)
    check_rows(name, rows)

audited = by_pyarrow(ours / "audited")
check_rows("audited", rows_of(audited))
kept = audited.select(["verdict", "seed", "x", "ok", "tags"])
same(kept.schema.types, [pa.string(), pa.int64(), pa.float64(), pa.bool_(), pa.string()])
same(rows_of(kept), [("unique", -(2**63), math.inf, True, '["a"]'), ("invalid", 2**63 - 1, 1.5, None, None)])

check_rows("listing", [("a", 1, 0.5), ("b", None, None)])

groups = ours / "groups"
texts = by_pyarrow(groups)["text"].to_pylist()
same((pq.ParquetFile(groups).num_row_groups, len(set(texts))), (2, 40_000))
assert [row[0] for row in by_duckdb(groups)[2]] == texts
assert pl.read_parquet(groups)["text"].to_list() == texts

# More categories than one row group, or an index of 16 bits, can take.
grown = ours / "grown"
sources = [str(number) for number in range(500_000)]
assert pq.ParquetFile(grown).num_row_groups > 1
assert by_pyarrow(grown)["source"].to_pylist() == sources
assert [row[0] for row in by_duckdb(grown)[2]] == sources
assert pl.read_parquet(grown)["source"].to_list() == sources

print(len(copies), "originals and the results are right")
