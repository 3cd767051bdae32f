-- Up Migration

-- One agent's work as it was passed on, or turned back. A single "no" among its checks blocks it.
CREATE TABLE handoffs (
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  take_id uuid NOT NULL REFERENCES takes ON DELETE CASCADE,
  -- Where in the take it stands, so that a step which is run again records it once.
  step text NOT NULL,
  agent text NOT NULL,
  round integer NOT NULL,
  chapter integer,
  call_id uuid,
  checks jsonb NOT NULL,
  note jsonb,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  PRIMARY KEY (take_id, step, agent, round)
);
CREATE INDEX handoffs_by_novel ON handoffs (novel_id, seq);

CREATE TABLE sources (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  origin text NOT NULL CHECK (origin IN ('author', 'search')),
  title text NOT NULL,
  url text,
  text text NOT NULL,
  read boolean NOT NULL DEFAULT false,
  withdrawn_at timestamptz
);
CREATE INDEX sources_by_novel ON sources (novel_id, seq);

CREATE TABLE cards (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  claim text NOT NULL,
  confidence text NOT NULL,
  status text NOT NULL,
  source_id uuid REFERENCES sources,
  quote text,
  withdrawn_at timestamptz
);
CREATE INDEX cards_by_novel ON cards (novel_id, seq) WHERE withdrawn_at IS NULL;
