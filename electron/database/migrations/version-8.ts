export const VERSION_8 = `
  -- A game may be a friendly one, or belong to the voyage. SQLite changes a column's check only by replacing it.
  DROP INDEX unfinished_games;
  ALTER TABLE games RENAME COLUMN origin TO old_origin;
  ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'practice'
    CHECK (origin IN ('played', 'friendly', 'daily', 'challenge', 'harbour', 'guided', 'practice', 'imported'));
  UPDATE games SET origin = old_origin;
  ALTER TABLE games DROP COLUMN old_origin;
  CREATE INDEX unfinished_games ON games (played_at) WHERE status = 'unfinished' AND origin <> 'imported';

  -- A friendly game counts its take-backs, and may do without the cover between turns.
  ALTER TABLE games ADD COLUMN take_backs INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD COLUMN uncovered INTEGER NOT NULL DEFAULT 0;

  CREATE TABLE voyages (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    harbour TEXT NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    stars INTEGER,
    visit INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (profile_id, harbour)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE harbour_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    harbour TEXT NOT NULL,
    credited INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX uncredited_games ON harbour_games (game_id) WHERE NOT credited;
`;
