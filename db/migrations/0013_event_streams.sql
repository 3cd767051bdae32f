-- Up Migration

-- Text that was streamed is pruned once nobody can be following it.
CREATE INDEX events_streamed ON events (at) WHERE body->>'type' IN ('prose', 'reset', 'job-text');
CREATE INDEX takes_streamed ON takes (created_at) WHERE streamed <> '' AND status <> 'open';

-- A job's own stream begins after this event of its novel.
ALTER TABLE jobs ADD COLUMN after_event integer NOT NULL DEFAULT 0;
