export const VERSION_4 = `
  -- Rises with every change, so that a database can be told to be older than a backup.
  ALTER TABLE edition ADD COLUMN changes INTEGER NOT NULL DEFAULT 0;

  -- How many of a game's first steps came from another game. Earlier versions did not record it, so the steps that
  -- a practice game shares with an earlier game count. A copy of a record without a seed got a seed of its own.
  ALTER TABLE games ADD COLUMN copied_steps INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX games_by_deal ON games (game, setup, rules, iif(seed_hash IS NULL, '', seed));
  UPDATE games SET copied_steps = coalesce((
    SELECT max(coalesce((
      SELECT own.number - 1 FROM steps AS own
        LEFT JOIN steps AS other ON other.game_id = earlier.id AND other.number = own.number
      WHERE own.game_id = games.id AND own.step IS NOT other.step ORDER BY own.number LIMIT 1), games.step_count))
    FROM games AS earlier INDEXED BY games_by_deal
    WHERE earlier.id < games.id AND earlier.game = games.game AND earlier.setup = games.setup
      AND earlier.rules = games.rules
      AND iif(earlier.seed_hash IS NULL, '', earlier.seed) = iif(games.seed_hash IS NULL, '', games.seed)), 0)
  WHERE origin = 'practice' AND id NOT IN (SELECT game_id FROM dailies);
  DROP INDEX games_by_deal;

  -- The order in which games were finished, whatever the clock said.
  CREATE TABLE finishes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE
  ) STRICT;
  INSERT INTO finishes (game_id) SELECT id FROM games WHERE status = 'finished' ORDER BY played_at, id;

  -- A drill holds its own position, so that it outlives its game.
  ALTER TABLE drills RENAME TO old_drills;
  CREATE TABLE drills (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    likeness TEXT NOT NULL,
    finish INTEGER,
    habit TEXT,
    loss REAL,
    card TEXT,
    answered_on TEXT NOT NULL DEFAULT '',
    answered_after INTEGER NOT NULL DEFAULT 0,
    due_on TEXT NOT NULL DEFAULT '',
    position TEXT,
    PRIMARY KEY (profile_id, game, likeness)
  ) STRICT;
  INSERT INTO drills
  SELECT profile_id, old.game, likeness, finishes.id, habit, loss, card, answered_on,
    (SELECT coalesce(max(id), 0) FROM finishes), due_on,
    iif(finishes.id IS NULL, NULL, json_object('format', 'hook-and-dice', 'version', 1, 'game', old.game,
      'setup', json(setup), 'houseRules', json(rules),
      'players', json((SELECT json_group_array(name ORDER BY seat) FROM accounts WHERE game_id = games.id)),
      'computers', json((SELECT json_group_array(computer ORDER BY seat) FROM accounts WHERE game_id = games.id)),
      'steps', json((SELECT json_group_array(step ORDER BY number) FROM steps
        WHERE game_id = games.id AND number <= old.step))))
  FROM old_drills AS old
    -- One that came from a copied step or a standing order keeps only its schedule, until a game gives it again.
    LEFT JOIN games ON games.id = old.game_id AND old.step >= copied_steps AND json_valid(setup) AND json_valid(rules)
      AND NOT EXISTS (SELECT 1 FROM steps WHERE game_id = games.id AND number = old.step + 1 AND chooser = 'order')
    LEFT JOIN finishes ON finishes.game_id = games.id;
  DROP TABLE old_drills;
  -- Every game is reviewed again, which also brings back the drills that went with a discarded copy.
  DELETE FROM reviews;

  -- A game with a guest and a deleted profile, or with two deleted profiles, was counted twice against guests.
  UPDATE rivalries SET (played, won) = (
    SELECT count(*), coalesce(sum(outcome = 'won'), 0) FROM results
    WHERE results.profile_id = rivalries.profile_id AND results.game = rivalries.game AND results.rules = rivalries.rules
      AND EXISTS (SELECT 1 FROM accounts WHERE game_id = results.game_id AND identity = 'guest'))
  WHERE opponent = 'guest';
  DELETE FROM rivalries WHERE played = 0;
  `;
