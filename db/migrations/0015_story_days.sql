-- Up Migration

-- A number of the story's days: how long a fact holds, how many a chapter takes, or how far off an appointment is.
ALTER TABLE facts ADD COLUMN days integer;
