-- Up Migration

-- The passages that a model offered at the cursor, and that the version draws on. They are for the authorship record.
ALTER TABLE chapter_versions ADD COLUMN offers jsonb;

CREATE INDEX assists_by_chapter ON jobs (novel_id, ((input->>'chapter')::int), seq) WHERE kind = 'assist';
