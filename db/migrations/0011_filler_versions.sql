-- Up Migration

-- Set when a rehearsed book becomes real again, on the versions that the rehearsal left in its chapters' history.
ALTER TABLE chapter_versions ADD COLUMN is_filler boolean NOT NULL DEFAULT false;
