PRAGMA page_size = 16384;
PRAGMA auto_vacuum = INCREMENTAL;
PRAGMA journal_mode = WAL;
BEGIN IMMEDIATE;

CREATE TABLE store (id TEXT NOT NULL);
INSERT INTO store VALUES (lower(hex(randomblob(6))));

-- Times are milliseconds since 1970.
CREATE TABLE runs (
  id          TEXT PRIMARY KEY,
  notice      BLOB,                        -- ingest's latest message
  fingerprint TEXT,
  started     INTEGER,
  heard       INTEGER,                     -- when the latest notice came
  changed     INTEGER NOT NULL,            -- when the latest batch came
  closed      INTEGER NOT NULL DEFAULT 0,
  total       INTEGER NOT NULL DEFAULT 0,
  stored      INTEGER NOT NULL DEFAULT 0,
  done        INTEGER AS (closed AND stored = total),
  tally       BLOB,
  failure     TEXT,
  cancelled   INTEGER NOT NULL DEFAULT 0,
  announced   INTEGER NOT NULL DEFAULT 0,  -- the cancellation is on the runs topic
  deleted     INTEGER NOT NULL DEFAULT 0
);

-- A row per batch: a row per puzzle would cost more than solving it.
CREATE TABLE batches (
  run            TEXT NOT NULL,
  number         INTEGER NOT NULL,
  first_index    INTEGER NOT NULL,
  size           INTEGER NOT NULL,
  outcome        INTEGER NOT NULL,
  stored_at      INTEGER NOT NULL,
  most_decisions INTEGER NOT NULL,
  n_wrong        INTEGER NOT NULL,
  n_unique       INTEGER NOT NULL,
  n_multiple     INTEGER NOT NULL,
  n_unsat        INTEGER NOT NULL,
  n_solved       INTEGER NOT NULL,
  n_unknown      INTEGER NOT NULL,
  n_invalid      INTEGER NOT NULL,
  PRIMARY KEY (run, number)
) WITHOUT ROWID;

-- The workers' messages, unchanged, and apart so that searching the batches stays quick.
CREATE TABLE outcomes (id INTEGER PRIMARY KEY AUTOINCREMENT, message BLOB NOT NULL);

CREATE TABLE positions (
  topic_id  TEXT NOT NULL,
  partition INTEGER NOT NULL,
  next      INTEGER NOT NULL,
  PRIMARY KEY (topic_id, partition)
);

PRAGMA user_version = 1;
COMMIT;
