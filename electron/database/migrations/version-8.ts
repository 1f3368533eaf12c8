export const VERSION_8 = `
  -- A game may be a friendly one, or a harbour of the voyage. SQLite changes a column's check only by replacing it.
  DROP INDEX unfinished_games;
  ALTER TABLE games RENAME COLUMN origin TO old_origin;
  ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'practice'
    CHECK (origin IN ('played', 'friendly', 'daily', 'challenge', 'harbour', 'practice', 'imported'));
  UPDATE games SET origin = old_origin;
  ALTER TABLE games DROP COLUMN old_origin;
  CREATE INDEX unfinished_games ON games (played_at) WHERE status = 'unfinished' AND origin <> 'imported';

  -- A friendly game counts its take-backs, and may do without the cover between turns.
  ALTER TABLE games ADD COLUMN take_backs INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN uncovered INTEGER NOT NULL DEFAULT 0;
`;
