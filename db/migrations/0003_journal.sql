-- Up Migration

-- A call is one question to a model. Its key says where in the novel it stands and nothing about its wording,
-- so a reply is found again after a lost Temporal database or an edited template.
CREATE TABLE calls (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  take_id uuid NOT NULL REFERENCES takes ON DELETE CASCADE,
  step text NOT NULL,
  agent text NOT NULL,
  round integer NOT NULL,
  ask integer NOT NULL,
  chapter integer,
  -- The layers of its context, with their sizes and cuts.
  context jsonb,
  override_ids uuid[] NOT NULL DEFAULT '{}',
  -- Why the call gave nothing usable. Approving a checkpoint excuses it, and the next ask starts afresh.
  problem text,
  excused boolean NOT NULL DEFAULT false,
  UNIQUE (take_id, step, agent, round, ask)
);
CREATE INDEX calls_by_novel ON calls (novel_id, seq);

-- An attempt is one HTTP request. While `outcome` is null it holds the call's lease and its share of the budget.
CREATE TABLE attempts (
  call_id uuid NOT NULL REFERENCES calls ON DELETE CASCADE,
  number integer NOT NULL,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  endpoint text NOT NULL,
  model text NOT NULL,
  request json NOT NULL,
  price jsonb,
  currency text NOT NULL,
  prompt_estimate integer NOT NULL,
  reserved_tokens bigint NOT NULL,
  reserved_cost double precision NOT NULL,
  -- A job's rehearsal on a real novel, which stays out of that novel's usage and budget.
  dry_run boolean NOT NULL,
  reply text NOT NULL DEFAULT '',
  reasoning text NOT NULL DEFAULT '',
  finish_reason text,
  outcome text,
  error text,
  retry_at timestamptz,
  -- What the next attempt should do without, when a refusal did not say what was wrong.
  guessed jsonb,
  input_tokens bigint NOT NULL DEFAULT 0,
  cached_tokens bigint NOT NULL DEFAULT 0,
  output_tokens bigint NOT NULL DEFAULT 0,
  estimated boolean NOT NULL DEFAULT false,
  cost double precision,
  started_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  renewed_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  first_token_ms integer,
  ended_at timestamptz,
  PRIMARY KEY (call_id, number)
);
CREATE INDEX attempts_in_flight ON attempts (novel_id) WHERE outcome IS NULL;

-- What a model behind an address was found to refuse or need.
CREATE TABLE quirks (
  endpoint text NOT NULL,
  model text NOT NULL,
  learned jsonb NOT NULL,
  PRIMARY KEY (endpoint, model)
);
