"""Reads the files that ParquetWritersTest wrote to a folder, and compares them with the fixtures."""

import pathlib
import sys

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

ours, fixtures = map(pathlib.Path, sys.argv[1:])


def by_pyarrow(path):
    return pq.ParquetFile(path, page_checksum_verification=True).read()


def by_duckdb(path):
    """As text, since NaN equals nothing."""
    rows = duckdb.read_parquet(str(path))
    return rows.columns, rows.types, rows.select("COLUMNS(*)::VARCHAR").fetchall()


def same(found, wanted):
    assert found == wanted, f"{found} is not {wanted}"


copies = sorted(ours.glob("*.parquet"))
for copy in copies:
    original, empty = fixtures / copy.name, copy.with_suffix(".empty")
    table = by_pyarrow(original)
    for path in copy, empty:
        assert by_pyarrow(path).schema.equals(table.schema, check_metadata=True), path
    same(repr(by_pyarrow(copy).to_pylist()), repr(table.to_pylist()))
    same(by_duckdb(copy), by_duckdb(original))
    same((len(by_pyarrow(empty)), by_duckdb(empty)[2]), (0, []))

first = (fixtures / "../sample.txt").read_text().split()[0]
results = [
    ("a", 1, "=1+1", first, 2.5, True),
    ("a", 2, "größe", "1.3...2..1.3..1.", None, False),
    ("b", 3, None, None, None, None),
]
for name, rows in ("results", results), ("no-results", []):
    table = by_pyarrow(ours / name)
    same(table.schema.types, [pa.string(), pa.int64(), pa.string(), pa.string(), pa.float64(), pa.bool_()])
    same([tuple(row.values()) for row in table.to_pylist()], rows)
    same(duckdb.read_parquet(str(ours / name)).fetchall(), rows)

groups = ours / "groups"
texts = by_pyarrow(groups)["text"].to_pylist()
same((pq.ParquetFile(groups).num_row_groups, len(set(texts))), (2, 40_000))
assert [row[0] for row in by_duckdb(groups)[2]] == texts

print(len(copies), "originals and the results are right")
