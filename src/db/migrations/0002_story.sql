-- Up Migration

-- Nothing here is overwritten. A row holds from the revision that `added` it until the one that `retracted` it.

CREATE TABLE chapter_versions (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  number integer NOT NULL,
  version integer NOT NULL,
  label text NOT NULL,
  title text NOT NULL,
  text text NOT NULL CHECK (text ~ '\S'),
  words integer NOT NULL,
  author text NOT NULL CHECK (author IN ('model', 'author')),
  take_id uuid UNIQUE REFERENCES takes,
  findings jsonb NOT NULL,
  -- Null until the archivist has read this very text.
  extraction jsonb,
  added integer NOT NULL,
  retracted integer,
  created_at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (novel_id, number, version)
);
CREATE UNIQUE INDEX chapters_current ON chapter_versions (novel_id, number) WHERE retracted IS NULL;
CREATE INDEX chapters_unread ON chapter_versions (novel_id, number) WHERE retracted IS NULL AND extraction IS NULL;

-- The charter, world, style, plot, outlines, plans and summaries. `chapter` is 0 for those of the whole book.
CREATE TABLE documents (
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  kind text NOT NULL,
  chapter integer NOT NULL,
  body jsonb NOT NULL,
  take_id uuid REFERENCES takes,
  added integer NOT NULL,
  retracted integer,
  PRIMARY KEY (novel_id, kind, chapter, added)
);
CREATE UNIQUE INDEX documents_current ON documents (novel_id, kind, chapter) WHERE retracted IS NULL;

-- In the tables below `since` is the chapter after which a row is true. An entity or thread keeps its id when the
-- chapter that brought it in is read again, so the id alone is no key, and other rows cannot reference it as one.

CREATE TABLE entities (
  seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  kind text NOT NULL,
  name text NOT NULL,
  description text,
  steps text[],
  since integer NOT NULL,
  source text NOT NULL,
  chapter_version_id uuid REFERENCES chapter_versions,
  added integer NOT NULL,
  retracted integer
);
CREATE UNIQUE INDEX entities_current ON entities (novel_id, id) WHERE retracted IS NULL;
CREATE INDEX entities_by_name ON entities (novel_id, name);

CREATE TABLE aliases (
  seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  entity_id uuid NOT NULL,
  alias text NOT NULL,
  since integer NOT NULL,
  source text NOT NULL,
  chapter_version_id uuid REFERENCES chapter_versions,
  added integer NOT NULL,
  retracted integer
);
CREATE INDEX aliases_current ON aliases (novel_id, since) WHERE retracted IS NULL;

-- A relationship is a fact with an `object_id`.
CREATE TABLE facts (
  seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  entity_id uuid NOT NULL,
  attribute text NOT NULL,
  object_id uuid,
  value text NOT NULL,
  quote text,
  since integer NOT NULL,
  source text NOT NULL,
  chapter_version_id uuid REFERENCES chapter_versions,
  added integer NOT NULL,
  retracted integer
);
CREATE INDEX facts_current ON facts (novel_id, entity_id, attribute, object_id, since DESC) WHERE retracted IS NULL;

CREATE TABLE threads (
  seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  name text NOT NULL,
  setup text NOT NULL,
  payoff text,
  plant_in integer,
  due_by integer,
  since integer NOT NULL,
  source text NOT NULL,
  chapter_version_id uuid REFERENCES chapter_versions,
  added integer NOT NULL,
  retracted integer
);
CREATE UNIQUE INDEX threads_current ON threads (novel_id, id) WHERE retracted IS NULL;
CREATE INDEX threads_by_name ON threads (novel_id, name);

CREATE TABLE thread_changes (
  seq bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  thread_id uuid NOT NULL,
  status text NOT NULL,
  note text NOT NULL,
  quote text,
  since integer NOT NULL,
  source text NOT NULL,
  chapter_version_id uuid REFERENCES chapter_versions,
  added integer NOT NULL,
  retracted integer
);
CREATE INDEX thread_changes_current ON thread_changes (novel_id, thread_id, since DESC) WHERE retracted IS NULL;
