BEGIN IMMEDIATE;

-- A run to resume is found by its notice, which has its options as well as its fingerprint.
ALTER TABLE runs DROP COLUMN fingerprint;

-- Blobs stay as they are, since each tells its own version. New ones may now be of format 2.
PRAGMA user_version = 2;
COMMIT;
