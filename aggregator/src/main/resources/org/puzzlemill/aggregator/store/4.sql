BEGIN IMMEDIATE;

-- Runs by splits. A part that has been written is also a row of batches, whose message is its report.
CREATE TABLE split_runs (
  run        TEXT PRIMARY KEY,
  attempt    INTEGER NOT NULL,             -- the latest submission
  taken      INTEGER NOT NULL DEFAULT 0,   -- the latest that the run's state answers
  sent       TEXT NOT NULL DEFAULT '',     -- what the workers were last told: for which attempt, on which topic
  splits     INTEGER NOT NULL DEFAULT 0,
  counted    INTEGER NOT NULL DEFAULT 0,
  parts      INTEGER NOT NULL DEFAULT 0,
  written    INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE splits (
  run    TEXT NOT NULL,
  number INTEGER NOT NULL,
  reach  INTEGER NOT NULL,
  split  BLOB NOT NULL,
  report BLOB,                             -- the worker's count
  PRIMARY KEY (run, number)
) WITHOUT ROWID;

CREATE TABLE parts (
  run         TEXT NOT NULL,
  number      INTEGER NOT NULL,
  split       INTEGER NOT NULL,
  job         INTEGER NOT NULL,
  first_index INTEGER NOT NULL,
  records     INTEGER NOT NULL,
  rows        INTEGER,                     -- like bytes, NULL until the part is written
  bytes       INTEGER,
  PRIMARY KEY (run, number)
) WITHOUT ROWID;

PRAGMA user_version = 4;
COMMIT;
