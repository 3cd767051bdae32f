-- Up Migration

-- What a review, a check of an edit or the author has found in a written chapter. It finds its place again by its quote.
CREATE TABLE findings (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  chapter integer NOT NULL,
  job_id uuid,
  finding jsonb NOT NULL,
  status text NOT NULL
);
CREATE INDEX findings_by_chapter ON findings (novel_id, chapter, seq);

-- What one edit changed in the bible, and the later chapters that relied on it. `version` is null for an edit of an entry.
CREATE TABLE impacts (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  seq bigint GENERATED ALWAYS AS IDENTITY,
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  chapter integer NOT NULL,
  version integer,
  changes jsonb NOT NULL,
  chapters jsonb NOT NULL,
  job_id uuid,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX impacts_by_novel ON impacts (novel_id, seq);

-- Written with what it tells of, and deleted once the webhook has taken it.
CREATE TABLE notifications (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  novel_id uuid NOT NULL REFERENCES novels ON DELETE CASCADE,
  body jsonb NOT NULL,
  tries integer NOT NULL DEFAULT 0,
  due_at timestamptz NOT NULL DEFAULT now(),
  created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
