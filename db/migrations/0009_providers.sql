-- Up Migration

ALTER TABLE novels ADD COLUMN cache_write_tokens bigint NOT NULL DEFAULT 0;
ALTER TABLE attempts
  ADD COLUMN cache_write_tokens bigint NOT NULL DEFAULT 0,
  -- The endpoint was down or throttled, as against having answered badly.
  ADD COLUMN is_outage boolean NOT NULL DEFAULT false;

-- Set while a take's work is put off until its provider is tried again.
ALTER TABLE takes ADD COLUMN provider_wait jsonb;
CREATE INDEX takes_waiting_for_provider ON takes (novel_id) WHERE provider_wait IS NOT NULL AND status = 'open';

-- `json` was also learned from the refusal of one keyword. A refused request costs nothing, so it is learned afresh.
UPDATE quirks SET learned = learned - 'json';

INSERT INTO quirks (endpoint, model, learned)
SELECT DISTINCT endpoint, model, '{"answered": true, "completed": true}'::jsonb FROM attempts WHERE outcome = 'completed'
ON CONFLICT (endpoint, model) DO UPDATE SET learned = quirks.learned || excluded.learned;
