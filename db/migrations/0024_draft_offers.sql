-- Up Migration

-- What a model put into the draft, for the authorship record of the version that it becomes.
ALTER TABLE drafts ADD COLUMN offers jsonb;
