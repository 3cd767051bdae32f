-- Up Migration

-- A chapter's serial is its identity within the novel, and its number only where it stands. The ids of the bible's
-- changes and a strike's `through` were made from numbers, and stay valid because each serial starts as the number.
ALTER TABLE chapter_versions
  ADD COLUMN serial integer,
  -- After a split or a join: the version of another chapter that some of its words came from.
  ADD COLUMN words_from_id uuid;
UPDATE chapter_versions SET serial = number;
ALTER TABLE chapter_versions ALTER serial SET NOT NULL;
CREATE INDEX chapters_by_serial ON chapter_versions (novel_id, serial);

-- A deleted chapter's rows stay, under a number beyond any book. `after_serial` is the chapter that it followed.
CREATE TABLE deleted_chapters (
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  serial integer NOT NULL,
  after_serial integer,
  revision integer NOT NULL,
  is_joined boolean NOT NULL,
  record jsonb NOT NULL,
  deleted_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (novel_id, serial)
);

-- The last revision that changed the order of the chapters.
ALTER TABLE novels ADD COLUMN order_revision integer NOT NULL DEFAULT 0;

-- A summary that is to be made again.
ALTER TABLE documents ADD COLUMN is_outdated boolean NOT NULL DEFAULT false;
CREATE INDEX documents_outdated ON documents (novel_id, chapter) WHERE is_outdated AND retracted IS NULL;
DROP INDEX documents_revised;
CREATE INDEX documents_revised ON documents (novel_id, added) WHERE retracted IS NULL AND kind = 'chapter-summary';

-- Terms have a table of their own, since renumbering a row would put each of its terms into the index again.
CREATE TABLE memory_terms AS SELECT id AS memory_id, terms FROM memories WHERE terms IS NOT NULL;
ALTER TABLE memory_terms
  ADD PRIMARY KEY (memory_id),
  ADD FOREIGN KEY (memory_id) REFERENCES memories ON DELETE CASCADE;
CREATE INDEX memory_terms_by_term ON memory_terms USING gin (terms) WITH (fastupdate = off);

ALTER TABLE memories ADD COLUMN is_indexed boolean NOT NULL DEFAULT true;
UPDATE memories SET is_indexed = false WHERE terms IS NULL;
ALTER TABLE memories DROP COLUMN terms, ALTER is_indexed SET DEFAULT false;
CREATE INDEX memories_unindexed ON memories (novel_id, id) WHERE NOT is_indexed;
