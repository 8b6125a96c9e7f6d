BEGIN IMMEDIATE;

-- The tables stay as they are. New blobs may now be of format 3, which older releases cannot read.
PRAGMA user_version = 3;
COMMIT;
