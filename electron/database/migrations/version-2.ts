export const VERSION_2 = `
  CREATE TABLE edition (
    only_row INTEGER PRIMARY KEY,
    stamp TEXT NOT NULL
  ) STRICT;
  INSERT INTO edition SELECT 1, hex(randomblob(8)) WHERE EXISTS (SELECT 1 FROM profiles UNION ALL SELECT 1 FROM games);

  -- Null for a die or a flip, and for a choice from version 1, which counts as its seat's own.
  ALTER TABLE steps ADD COLUMN chooser TEXT;

  ALTER TABLE results DROP COLUMN reviewed;
  ALTER TABLE results ADD COLUMN evaluator TEXT;

  CREATE INDEX games_by_last_play ON games (played_at);

  -- Not a foreign key, whose every delete would search the table.
  ALTER TABLE games ADD COLUMN rematch_of INTEGER;

  ALTER TABLE games ADD COLUMN fingerprint TEXT;
  UPDATE games SET fingerprint = sha256(json_array(game, setup, rules, seed,
    json((SELECT json_group_array(name ORDER BY seat) FROM accounts WHERE game_id = games.id)),
    json((SELECT json_group_array(step ORDER BY number) FROM steps WHERE game_id = games.id))))
  WHERE origin = 'imported';
  CREATE INDEX imported_games ON games (fingerprint) WHERE fingerprint IS NOT NULL;

  -- A win that the other gave away sets no record.
  UPDATE totals SET (fastest_win, best_score) = (
    SELECT min(turns), max(score) FROM accounts JOIN games ON games.id = game_id
    WHERE accounts.profile_id = totals.profile_id AND games.game = totals.game AND games.rules = totals.rules
      AND origin = 'played' AND winner = seat
      AND NOT EXISTS (SELECT 1 FROM steps WHERE game_id = games.id AND number = step_count AND step LIKE 'quit %'));

  -- The seats of deleted profiles are guests'.
  UPDATE accounts SET identity = 'guest' WHERE profile_id IS NULL AND identity LIKE 'profile:%';
  INSERT INTO rivalries SELECT profile_id, game, rules, 'guest', name, played, won FROM rivalries
  WHERE opponent LIKE 'profile:%' AND opponent NOT IN (SELECT 'profile:' || id FROM profiles)
  ON CONFLICT DO UPDATE SET played = played + excluded.played, won = won + excluded.won;
  DELETE FROM rivalries WHERE opponent LIKE 'profile:%' AND opponent NOT IN (SELECT 'profile:' || id FROM profiles);
  `;
