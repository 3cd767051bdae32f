-- Up Migration

-- The revision at which a real book began to be rehearsed: all that agents made later is filler. 0 for a novel that was
-- never real. Null for a real one, and for a rehearsal from before this column, whose journal tells.
ALTER TABLE novels ADD COLUMN rehearsed_from integer;
