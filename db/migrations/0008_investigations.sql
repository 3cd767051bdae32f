-- Up Migration

-- A question that was handed to an investigator. Each step is added as it is taken, so none is taken twice.
CREATE TABLE investigations (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  take_id uuid NOT NULL REFERENCES takes ON DELETE CASCADE,
  -- Where in the take it stands. The steps of its calls begin with this.
  step text NOT NULL,
  parent_id uuid,
  parent text NOT NULL,
  chapter integer,
  trigger text NOT NULL,
  question text NOT NULL,
  tools text[] NOT NULL,
  context jsonb NOT NULL,
  steps jsonb NOT NULL DEFAULT '[]',
  result jsonb,
  spawned_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  merged_at timestamptz,
  UNIQUE (take_id, step)
);
CREATE INDEX investigations_by_novel ON investigations (novel_id, seq);
