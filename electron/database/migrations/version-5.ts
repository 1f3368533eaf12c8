export const VERSION_5 = `
  -- Each profile's unaided games for two that count, in the order in which they ended.
  CREATE TABLE rated_games (
    id INTEGER PRIMARY KEY,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    ended_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX rated_games_of_profile ON rated_games (profile_id, game, rules, id);
  CREATE INDEX rated_games_of_game ON rated_games (game_id);
  INSERT INTO rated_games (profile_id, game_id, game, rules, ended_at)
  SELECT profile_id, games.id, game, rules, coalesce(ended_at, played_at) AS ended
  FROM (SELECT profile_id, game_id, ended_at FROM results UNION ALL SELECT profile_id, game_id, NULL FROM dailies)
    JOIN games ON games.id = game_id
  WHERE status <> 'unfinished' AND NOT coached AND (SELECT count(*) FROM accounts WHERE game_id = games.id) = 2
  ORDER BY ended, games.id;

  -- The coach makes every review again, with these.
  DELETE FROM reviews;
  ALTER TABLE reviews ADD COLUMN strength REAL;
  ALTER TABLE reviews ADD COLUMN weight REAL;

  CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    wins_needed INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('unfinished', 'finished', 'abandoned')),
    latest_game_id INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE
  ) STRICT;
  CREATE INDEX unfinished_matches ON matches (latest_game_id) WHERE status = 'unfinished';
  CREATE TABLE match_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE
  ) STRICT;
  CREATE INDEX games_of_match ON match_games (match_id);
  -- A match with a game missing has no true score, so its other games stand alone.
  CREATE TRIGGER dissolve_match AFTER DELETE ON match_games BEGIN DELETE FROM matches WHERE id = old.match_id; END;
  ALTER TABLE games DROP COLUMN rematch_of;

  -- The sender's score, for a game that began as a challenge.
  CREATE TABLE challenges (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    outcome TEXT NOT NULL CHECK (outcome IN ('won', 'lost', 'drawn')),
    score INTEGER NOT NULL,
    accuracy REAL,
    aided INTEGER NOT NULL
  ) STRICT;

  CREATE INDEX dailies_by_day ON dailies (day);
  `;
