-- Up Migration

-- A book's place in its series. Null for one that neither has a sequel nor is one.
ALTER TABLE novels ADD COLUMN series jsonb;

-- A sequel's own copy of the books before it. They stand before its chapter 1, so the last chapter's place is -1.
CREATE TABLE earlier_chapters (
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  place integer NOT NULL CHECK (place < 0),
  book text NOT NULL,
  label text NOT NULL,
  title text NOT NULL,
  text text NOT NULL,
  PRIMARY KEY (novel_id, place)
);
