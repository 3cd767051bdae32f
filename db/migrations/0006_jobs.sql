-- Up Migration

-- Work beside a novel's own run. Its take carries its calls, which count against that novel's budget.
CREATE TABLE jobs (
  id uuid PRIMARY KEY REFERENCES takes ON DELETE CASCADE,
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  kind text NOT NULL,
  input jsonb NOT NULL,
  state text NOT NULL DEFAULT 'running' CHECK (state IN ('running', 'completed', 'cancelled')),
  rehearsal boolean NOT NULL,
  steps integer NOT NULL,
  done integer NOT NULL DEFAULT 0,
  checkpoint jsonb,
  result jsonb,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX jobs_by_novel ON jobs (novel_id, seq);
CREATE INDEX jobs_running ON jobs (seq) WHERE state = 'running';

-- The newest is the novel's cover. It is lettered when it is drawn, so it follows a change of title.
CREATE TABLE covers (
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  brief jsonb,
  art bytea,
  PRIMARY KEY (novel_id, seq)
);
