-- Up Migration

-- Nothing here is overwritten. A row holds from the revision that `added` it until the one that `retracted` it.

CREATE TABLE chapter_versions (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  number integer NOT NULL,
  version integer NOT NULL,
  label text NOT NULL,
  -- The heading of the volume that it opens.
  volume text,
  title text NOT NULL,
  text text NOT NULL CHECK (text ~ '\S'),
  words integer NOT NULL,
  author text NOT NULL CHECK (author IN ('model', 'author')),
  via text NOT NULL,
  -- The take that wrote it. A rename or a new title keeps it.
  take_id uuid REFERENCES takes,
  -- The version whose reading stands in for this one's until it has its own.
  last_read_id uuid,
  findings jsonb NOT NULL,
  -- Null until the archivist has read this very text.
  extraction jsonb,
  added integer NOT NULL,
  retracted integer,
  created_at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (novel_id, number, version)
);
CREATE UNIQUE INDEX chapters_current ON chapter_versions (novel_id, number) WHERE retracted IS NULL;
CREATE INDEX chapters_by_take ON chapter_versions (take_id);
CREATE INDEX chapters_unread ON chapter_versions (novel_id, number) WHERE retracted IS NULL AND extraction IS NULL;

-- The charter, world, style, plot, outlines, plans and summaries. `chapter` is 0 for those of the whole book.
CREATE TABLE documents (
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  kind text NOT NULL,
  chapter integer NOT NULL,
  version integer NOT NULL,
  body jsonb NOT NULL,
  maker text NOT NULL,
  added integer NOT NULL,
  retracted integer,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (novel_id, kind, chapter, version)
);
CREATE UNIQUE INDEX documents_current ON documents (novel_id, kind, chapter) WHERE retracted IS NULL;
CREATE INDEX documents_revised ON documents (novel_id, kind, added) WHERE retracted IS NULL AND version > 1;

-- The columns of every entry in the bible. `since` is the chapter after which it is true, and `position` its place
-- among that chapter's changes. An entry keeps its id when it is folded in again or edited, so the id alone is no key,
-- and other rows cannot reference it as one.
CREATE TABLE entry (
  seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id uuid NOT NULL,
  novel_id uuid NOT NULL,
  since integer NOT NULL,
  position integer NOT NULL,
  source text NOT NULL,
  chapter_version_id uuid,
  quote text,
  gist text NOT NULL,
  added integer NOT NULL,
  retracted integer
);
CREATE UNIQUE INDEX ON entry (novel_id, id) WHERE retracted IS NULL;
CREATE INDEX ON entry (novel_id, since) WHERE retracted IS NULL;
CREATE INDEX ON entry (novel_id, (coalesce(retracted, added)));

CREATE TABLE entities (
  LIKE entry INCLUDING ALL,
  kind text NOT NULL,
  name text NOT NULL,
  description text,
  steps text[],
  card jsonb,
  FOREIGN KEY (novel_id) REFERENCES novels ON DELETE CASCADE
);
CREATE INDEX entities_standing ON entities (novel_id)
  WHERE retracted IS NULL AND (card IS NOT NULL OR kind IN ('rule', 'ladder') OR source = 'author');

-- An entity's own name and its aliases. `key` finds a name that is given, and `lead` the names that a text may hold.
CREATE TABLE names (
  LIKE entry INCLUDING ALL,
  entity_id uuid NOT NULL,
  name text NOT NULL,
  key text NOT NULL,
  lead text NOT NULL,
  FOREIGN KEY (novel_id) REFERENCES novels ON DELETE CASCADE
);
CREATE INDEX names_by_entity ON names (entity_id) WHERE retracted IS NULL;
CREATE INDEX names_by_key ON names (novel_id, key) WHERE retracted IS NULL;
CREATE INDEX names_by_lead ON names (novel_id, lead) WHERE retracted IS NULL;

CREATE TABLE merges (
  LIKE entry INCLUDING ALL,
  entity_id uuid NOT NULL,
  object_id uuid NOT NULL,
  FOREIGN KEY (novel_id) REFERENCES novels ON DELETE CASCADE
);

-- A relationship, or knowing a secret, is a fact with an `object_id`. `until` is the `since` of the fact that replaces
-- it: derived, and kept so that reading someone's state does not mean reading their history.
CREATE TABLE facts (
  LIKE entry INCLUDING ALL,
  entity_id uuid NOT NULL,
  attribute text NOT NULL,
  object_id uuid,
  value text NOT NULL,
  until integer NOT NULL DEFAULT 2147483647,
  FOREIGN KEY (novel_id) REFERENCES novels ON DELETE CASCADE
);
CREATE INDEX facts_holding ON facts (entity_id, until) WHERE retracted IS NULL;

CREATE TABLE story_events (
  LIKE entry INCLUDING ALL,
  key text NOT NULL,
  summary text NOT NULL,
  time text NOT NULL,
  entity_ids uuid[] NOT NULL,
  cause_ids uuid[] NOT NULL,
  FOREIGN KEY (novel_id) REFERENCES novels ON DELETE CASCADE
);

CREATE TABLE threads (
  LIKE entry INCLUDING ALL,
  name text NOT NULL,
  setup text NOT NULL,
  payoff text,
  plant_in integer,
  due_from integer,
  due_by integer,
  FOREIGN KEY (novel_id) REFERENCES novels ON DELETE CASCADE
);

CREATE TABLE thread_changes (
  LIKE entry INCLUDING ALL,
  thread_id uuid NOT NULL,
  status text NOT NULL,
  note text NOT NULL,
  event_id uuid,
  FOREIGN KEY (novel_id) REFERENCES novels ON DELETE CASCADE
);
CREATE INDEX thread_changes_by_thread ON thread_changes (thread_id) WHERE retracted IS NULL;

DROP TABLE entry;

-- An entry that the author deleted, which the chapters up to `through` must not bring back when folded in again.
CREATE TABLE strikes (
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  id uuid NOT NULL,
  through integer NOT NULL,
  PRIMARY KEY (novel_id, id)
);

-- A change of the archivist's, or an outside agent's, that waits for the author, or that they have decided.
CREATE TABLE proposals (
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  id uuid NOT NULL,
  chapter integer NOT NULL,
  change jsonb NOT NULL,
  reason text NOT NULL,
  status text NOT NULL CHECK (status IN ('pending', 'accepted', 'rejected', 'superseded')),
  PRIMARY KEY (novel_id, id)
);
CREATE INDEX proposals_by_chapter ON proposals (novel_id, chapter);
CREATE INDEX proposals_pending ON proposals (novel_id) WHERE status = 'pending';

CREATE TABLE change_log (
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  revision integer NOT NULL,
  maker text NOT NULL,
  call_id uuid,
  action text NOT NULL,
  kind text NOT NULL,
  entry_id uuid,
  chapter integer NOT NULL,
  gist text NOT NULL,
  at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (novel_id, seq)
);
