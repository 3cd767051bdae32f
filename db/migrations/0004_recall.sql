-- Up Migration

-- Everything here is an index of the current chapters and bible, and holds nothing of its own.

-- What can be searched and recalled. Each term begins with its novel's number, which keeps one novel's look-ups
-- out of another's postings without an extension.
CREATE TABLE memories (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  kind text NOT NULL,
  chapter integer NOT NULL,
  entry_id uuid,
  text text NOT NULL,
  -- Null until it is indexed, which for a whole book at once takes longer than a request should.
  terms tsvector
);
CREATE INDEX memories_unindexed ON memories (novel_id, id) WHERE terms IS NULL;
CREATE INDEX memories_in_order ON memories (novel_id, chapter, id);
-- A pending list would be read in full by each of the many small look-ups of a recall.
CREATE INDEX memories_by_term ON memories USING gin (terms) WITH (fastupdate = off);

-- How many memories hold a term, which Postgres's own ranking does not know. The bare prefix counts them all.
CREATE TABLE term_counts (
  term text COLLATE "C" PRIMARY KEY,
  count integer NOT NULL
) WITH (fillfactor = 70);

CREATE TABLE embeddings (
  memory_id bigint NOT NULL REFERENCES memories ON DELETE CASCADE,
  novel_id uuid NOT NULL,
  model text NOT NULL,
  chapter integer NOT NULL,
  signs bit varying NOT NULL,
  vector bytea NOT NULL,
  PRIMARY KEY (memory_id, model)
) WITH (toast_tuple_target = 600);
ALTER TABLE embeddings ALTER signs SET STORAGE MAIN, ALTER vector SET STORAGE EXTERNAL;
CREATE INDEX embeddings_by_novel ON embeddings (novel_id, model, chapter);
