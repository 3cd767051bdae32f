-- Up Migration

-- The reason as a code with values. Null for a review, whose kind says it, and for a checkpoint from an earlier release.
ALTER TABLE checkpoints ADD COLUMN cause jsonb;
