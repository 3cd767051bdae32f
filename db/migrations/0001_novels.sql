-- Up Migration

-- Every write to a story locks its row here first. That one lock orders revisions, commands, events and spending.
CREATE TABLE novels (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  brief jsonb NOT NULL,
  title text NOT NULL,
  author text,
  blurb text,
  has_own_blurb boolean NOT NULL DEFAULT false,
  -- The shelf holds novels as they were before a rewind. An errand is no book: it carries the calls of a job.
  place text NOT NULL DEFAULT 'library' CHECK (place IN ('library', 'shelf', 'bin', 'errand')),
  -- The novel that this was shelved or forked from, which may be gone.
  copy_of uuid,
  -- Readers have seen this many chapters, which are locked unless they are listed.
  released integer NOT NULL DEFAULT 0,
  unlocked integer[] NOT NULL DEFAULT '{}',
  pace jsonb NOT NULL DEFAULT '{}',
  rests_until timestamptz,
  -- Unread chapters are being read, whatever the state.
  is_reading boolean NOT NULL DEFAULT false,
  -- How many of its first chapters came from a file.
  imported integer NOT NULL DEFAULT 0,
  -- Some of its memories are yet to be indexed.
  is_indexing boolean NOT NULL DEFAULT false,
  state text NOT NULL CHECK (state IN ('idle', 'running', 'paused', 'completed', 'cancelled')),
  phase text NOT NULL DEFAULT 'foundation',
  rehearsal boolean NOT NULL,
  chapters_done integer NOT NULL DEFAULT 0,
  chapters_planned integer NOT NULL,
  reviews jsonb NOT NULL,
  on_blocked text NOT NULL,
  budget jsonb NOT NULL,
  craft jsonb NOT NULL,
  open_ended boolean NOT NULL,
  proposals text NOT NULL,
  outside_agents text NOT NULL,
  context jsonb NOT NULL,
  revision integer NOT NULL DEFAULT 0,
  -- The last revision that changed the story itself, and not only what the author asks of the draft in progress.
  story_revision integer NOT NULL DEFAULT 0,
  last_event integer NOT NULL DEFAULT 0,
  warning text,
  -- Running totals of the attempts, so that reading a novel costs the same at any length.
  calls integer NOT NULL DEFAULT 0,
  estimated_calls integer NOT NULL DEFAULT 0,
  priced_calls integer NOT NULL DEFAULT 0,
  unpriced_calls integer NOT NULL DEFAULT 0,
  input_tokens bigint NOT NULL DEFAULT 0,
  cached_tokens bigint NOT NULL DEFAULT 0,
  output_tokens bigint NOT NULL DEFAULT 0,
  cost double precision NOT NULL DEFAULT 0,
  currency text NOT NULL,
  largest_call bigint NOT NULL DEFAULT 0,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX novels_unfinished ON novels (seq)
  WHERE place = 'library' AND (state IN ('idle', 'running', 'paused') OR is_indexing OR is_reading);

-- One try at a unit of work. A redo opens a new take; a crash never does.
CREATE TABLE takes (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  kind text NOT NULL,
  chapter integer NOT NULL,
  through integer NOT NULL,
  total integer NOT NULL,
  revision integer NOT NULL,
  story_revision integer NOT NULL,
  status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'committed', 'discarded')),
  round integer NOT NULL DEFAULT 1,
  approach text NOT NULL DEFAULT 'plan',
  awaiting text,
  approved text[] NOT NULL DEFAULT '{}',
  redo_of uuid REFERENCES takes,
  redo_at text,
  streamed text NOT NULL DEFAULT '',
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX takes_open ON takes (novel_id, kind, chapter) WHERE status = 'open' AND kind <> 'job';
CREATE INDEX takes_awaiting ON takes (novel_id) WHERE awaiting IS NOT NULL;
CREATE INDEX takes_by_unit ON takes (novel_id, kind, chapter, seq);

-- What agents made within a take. It reaches the story only when the take commits.
CREATE TABLE work (
  take_id uuid NOT NULL REFERENCES takes ON DELETE CASCADE,
  kind text NOT NULL,
  round integer NOT NULL,
  revision integer NOT NULL,
  body jsonb NOT NULL,
  call_id uuid,
  PRIMARY KEY (take_id, kind, round, revision)
);

CREATE TABLE checkpoints (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  take_id uuid NOT NULL REFERENCES takes ON DELETE CASCADE,
  kind text NOT NULL,
  chapter integer,
  reason text NOT NULL,
  outcome text CHECK (outcome IN ('approved', 'redone', 'voided')),
  opened_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  closed_at timestamptz
);
CREATE UNIQUE INDEX checkpoints_open ON checkpoints (novel_id) WHERE outcome IS NULL;

-- A command is recorded and takes effect in one transaction. `dropped` says why a raw signal had no effect.
CREATE TABLE commands (
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  id text NOT NULL,
  seq integer NOT NULL,
  name text NOT NULL,
  body jsonb,
  dropped text,
  signalled boolean NOT NULL,
  received_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  PRIMARY KEY (novel_id, id),
  UNIQUE (novel_id, seq)
);
CREATE INDEX commands_unsignalled ON commands (received_at) WHERE NOT signalled;

CREATE TABLE overrides (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  text text NOT NULL,
  from_chapter integer NOT NULL,
  to_chapter integer,
  character text,
  agent text,
  forbid text[] NOT NULL,
  require text[] NOT NULL,
  -- The finding that it is to make good, in a chapter that cannot change.
  finding_id uuid,
  -- What it said before each change.
  earlier jsonb NOT NULL DEFAULT '[]',
  withdrawn_at timestamptz
);
CREATE INDEX overrides_by_reach ON overrides (novel_id, to_chapter);

CREATE TABLE events (
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  id integer NOT NULL,
  body jsonb NOT NULL,
  at timestamptz NOT NULL DEFAULT clock_timestamp(),
  PRIMARY KEY (novel_id, id)
);

CREATE TABLE idempotency_keys (
  key text NOT NULL,
  route text NOT NULL,
  fingerprint text NOT NULL,
  result jsonb,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (key, route)
);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);

CREATE TABLE workers (
  id text PRIMARY KEY,
  seen_at timestamptz NOT NULL
);
