-- For the note that came with a redo: the version of the chapter that it sent back, or 0 for other work.
ALTER TABLE overrides ADD COLUMN sent_back_version integer;
