export const VERSION_3 = `
  -- Accuracy moves to the reviews, which the coach makes afresh.
  ALTER TABLE results DROP COLUMN accuracy;
  ALTER TABLE results DROP COLUMN evaluator;

  CREATE TABLE reviews (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    evaluator TEXT NOT NULL,
    accuracy REAL,
    habits TEXT NOT NULL,
    PRIMARY KEY (game_id, profile_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE drills (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    likeness TEXT NOT NULL,
    game_id INTEGER REFERENCES games ON DELETE CASCADE,
    step INTEGER,
    habit TEXT,
    loss REAL,
    card TEXT,
    answered_on TEXT NOT NULL DEFAULT '',
    due_on TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (profile_id, game, likeness)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX drills_of_game ON drills (game_id);

  CREATE TABLE dailies (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    day TEXT NOT NULL,
    minutes_east INTEGER NOT NULL,
    game_id INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (profile_id, day)
  ) STRICT, WITHOUT ROWID;

  -- Time is counted in rounds. With more than two seats, only a replay can tell how many there were.
  ALTER TABLE games ADD COLUMN rounds INTEGER NOT NULL DEFAULT 1;
  UPDATE games SET rounds = coalesce(
    iif((SELECT count(*) FROM accounts WHERE game_id = games.id) > 2, last_round(game, setup, rules,
      (SELECT json_group_array(name ORDER BY seat) FROM accounts WHERE game_id = games.id),
      (SELECT json_group_array(step ORDER BY number) FROM steps WHERE game_id = games.id)), NULL),
    max(1, (turns + 1) / 2));
  UPDATE totals SET fastest_win = coalesce((
    SELECT min(rounds) FROM results JOIN games ON games.id = game_id
    WHERE results.profile_id = totals.profile_id AND results.game = totals.game AND results.rules = totals.rules
      AND outcome = 'won'
      AND NOT EXISTS (SELECT 1 FROM steps WHERE game_id = games.id AND number = step_count AND step LIKE 'quit %')),
    (fastest_win + 1) / 2);
  `;
