-- Up Migration

-- A request's messages, as JSON compressed with Brotli. Postgres's own compression does little for Chinese.
-- Where this is null, `request` holds them.
ALTER TABLE attempts ADD COLUMN packed_messages bytea;
ALTER TABLE attempts ALTER packed_messages SET STORAGE EXTERNAL;

-- The index now holds each memory's topics beside its words, so every novel is indexed again.
TRUNCATE memory_terms, term_counts;
UPDATE memories SET is_indexed = false;
UPDATE novels SET is_indexing = true WHERE EXISTS (SELECT FROM memories WHERE novel_id = novels.id);

-- Terms are stored as plain words between spaces, which takes a third less room than a tsvector. Only the index has
-- them with their novel's number in front. The cost keeps the planner from working that out for every row.
CREATE FUNCTION tagged_terms(novel_seq bigint, terms text) RETURNS tsvector LANGUAGE plpgsql IMMUTABLE STRICT COST 5000 AS $$
BEGIN
  IF terms = '' THEN RETURN ''; END IF;
  RETURN array_to_tsvector(string_to_array(novel_seq::text || '_' || replace(terms, ' ', ' ' || novel_seq::text || '_'), ' '));
END $$;
ALTER TABLE memory_terms DROP COLUMN terms;
ALTER TABLE memory_terms ADD COLUMN novel_seq bigint NOT NULL, ADD COLUMN terms text NOT NULL;
CREATE INDEX memory_terms_by_term ON memory_terms USING gin (tagged_terms(novel_seq, terms)) WITH (fastupdate = off);
