import { hash } from 'node:crypto';
import type Sqlite from 'better-sqlite3';
import { replay, type GameRecord } from '../../engine/records/record.ts';
import { APPLICATION_ID } from '../files/records.ts';

/** Entry n takes the database from version n to n + 1. A released entry never changes. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    gender TEXT CHECK (gender IN ('female', 'male', 'nonBinary')),
    colour TEXT NOT NULL
  ) STRICT;

  CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('played', 'practice', 'imported')),
    status TEXT NOT NULL CHECK (status IN ('unfinished', 'finished', 'abandoned')),
    seed TEXT,
    seed_hash TEXT,
    setup TEXT NOT NULL,
    rules TEXT NOT NULL,
    winner INTEGER,
    coached INTEGER NOT NULL DEFAULT 0,
    turns INTEGER NOT NULL DEFAULT 0,
    step_count INTEGER NOT NULL DEFAULT 0,
    played_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX unfinished_games ON games (played_at) WHERE status = 'unfinished' AND origin <> 'imported';

  CREATE TABLE accounts (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    gender TEXT,
    profile_id INTEGER REFERENCES profiles ON DELETE SET NULL,
    computer TEXT,
    identity TEXT NOT NULL,
    balance INTEGER NOT NULL DEFAULT 0,
    score INTEGER NOT NULL DEFAULT 0,
    orders TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (game_id, seat)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX accounts_of_profile ON accounts (profile_id, game_id) WHERE profile_id IS NOT NULL;

  CREATE TABLE steps (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE ledger (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    step INTEGER NOT NULL,
    line INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    reason TEXT NOT NULL,
    amount INTEGER NOT NULL,
    fee INTEGER NOT NULL,
    tax INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    PRIMARY KEY (game_id, step, line)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    outcome TEXT NOT NULL,
    reviewed INTEGER NOT NULL DEFAULT 0,
    accuracy REAL,
    ended_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX results_of_profile ON results (profile_id, game, rules, id);
  CREATE INDEX results_of_game ON results (game_id);

  CREATE TABLE totals (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    played INTEGER NOT NULL DEFAULT 0,
    won INTEGER NOT NULL DEFAULT 0,
    abandoned INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    fastest_win INTEGER,
    best_score INTEGER,
    gain INTEGER NOT NULL DEFAULT 0,
    latest_balance INTEGER NOT NULL,
    PRIMARY KEY (profile_id, game, rules)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE faces (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    thrower TEXT NOT NULL CHECK (thrower IN ('player', 'computer')),
    face INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (profile_id, thrower, face)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE rivalries (
    profile_id INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    opponent TEXT NOT NULL,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (profile_id, game, rules, opponent)
  ) STRICT, WITHOUT ROWID;
  `,
  `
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
  `,
  `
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
  `,
  `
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
  `,
  `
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
  `,
  `
  -- A game stores what it is. First tries at today's game and at challenges were stored as practice.
  DROP INDEX unfinished_games;
  ALTER TABLE games RENAME COLUMN origin TO old_origin;
  ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'practice'
    CHECK (origin IN ('played', 'daily', 'challenge', 'practice', 'imported'));
  UPDATE games SET origin = CASE
    WHEN id IN (SELECT game_id FROM dailies) THEN 'daily'
    WHEN id IN (SELECT game_id FROM challenges) AND copied_steps = 0 THEN 'challenge'
    ELSE old_origin END;
  ALTER TABLE games DROP COLUMN old_origin;
  CREATE INDEX unfinished_games ON games (played_at) WHERE status = 'unfinished' AND origin <> 'imported';
  CREATE INDEX games_by_seed ON games (seed);
  CREATE INDEX accounts_by_identity ON accounts (identity);
  -- This is not a foreign key, whose every delete would search the table.
  ALTER TABLE games ADD COLUMN copied_from INTEGER;

  -- Help belongs to a seat, from a step on. Earlier versions recorded neither, so a coached game was helped throughout.
  ALTER TABLE accounts ADD COLUMN helped_from INTEGER;
  UPDATE accounts SET helped_from = 0 WHERE game_id IN (SELECT id FROM games WHERE coached);
  ALTER TABLE results ADD COLUMN on_ladder INTEGER NOT NULL DEFAULT 0;
  UPDATE results SET on_ladder = 1 WHERE game_id IN (
    SELECT id FROM games WHERE NOT coached AND rules IN ('{}', '{"landCounts":true,"rounds":50}'));
  ALTER TABLE games DROP COLUMN coached;

  -- The coach's switches were settings that everyone shared. They go to the profile that was playing.
  ALTER TABLE accounts ADD COLUMN win_bar INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE accounts ADD COLUMN blunder_warning INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE profiles ADD COLUMN win_bar INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE profiles ADD COLUMN blunder_warning INTEGER NOT NULL DEFAULT 0;
  UPDATE profiles SET
    win_bar = EXISTS (SELECT 1 FROM settings WHERE name = 'winBar' AND value = 'true'),
    blunder_warning = EXISTS (SELECT 1 FROM settings WHERE name = 'blunderWarning' AND value = 'true')
  WHERE id = (SELECT id FROM profiles
    ORDER BY CAST(id AS TEXT) IS (SELECT value FROM settings WHERE settings.name = 'profileId') DESC, name_key LIMIT 1);
  DELETE FROM settings WHERE name IN ('winBar', 'blunderWarning');

  -- A first try at today's game is a game played, so the earlier ones join the statistics. All were games for two.
  CREATE TEMP TABLE tries AS
  SELECT own.profile_id, games.id AS game_id, game, rules, rounds, own.score, own.balance,
    CASE WHEN status <> 'finished' THEN status WHEN winner IS NULL THEN 'drawn'
      WHEN winner = own.seat THEN 'won' ELSE 'lost' END AS outcome,
    winner IS own.seat AND NOT EXISTS (
      SELECT 1 FROM steps WHERE game_id = games.id AND number = step_count AND step LIKE 'quit %') AS sets_records,
    own.balance - (SELECT coalesce(sum(amount), 0) FROM ledger
      WHERE game_id = games.id AND step = 0 AND turn = 0 AND seat = own.seat) AS gain,
    coalesce((SELECT ended_at FROM rated_games WHERE game_id = games.id), played_at) AS ended_at,
    other.identity AS opponent, other.name
  FROM games JOIN accounts AS own ON own.game_id = games.id AND own.profile_id IS NOT NULL
    JOIN accounts AS other ON other.game_id = games.id AND other.seat <> own.seat
  WHERE origin = 'daily';
  CREATE TEMP TABLE tried_kinds AS SELECT DISTINCT profile_id, game, rules FROM tries;
  INSERT INTO totals (profile_id, game, rules, latest_balance)
  SELECT profile_id, game, rules, 0 FROM tried_kinds WHERE true ON CONFLICT DO NOTHING;
  DELETE FROM tries WHERE outcome = 'unfinished';
  UPDATE totals SET (played, won, abandoned, gain, fastest_win, best_score) = (
    SELECT played + count(*), won + total(outcome = 'won'), abandoned + total(outcome = 'abandoned'),
      totals.gain + total(tries.gain),
      coalesce(min(fastest_win, min(iif(sets_records, rounds, NULL))), fastest_win, min(iif(sets_records, rounds, NULL))),
      coalesce(max(best_score, max(iif(sets_records, score, NULL))), best_score, max(iif(sets_records, score, NULL)))
    FROM tries WHERE (tries.profile_id, tries.game, tries.rules) = (totals.profile_id, totals.game, totals.rules))
  WHERE (profile_id, game, rules) IN tried_kinds;
  UPDATE totals SET latest_balance = coalesce((
    SELECT balance FROM accounts JOIN games ON games.id = game_id
    WHERE (accounts.profile_id, games.game, games.rules) = (totals.profile_id, totals.game, totals.rules)
      AND origin IN ('played', 'daily') AND (SELECT count(*) FROM accounts WHERE game_id = games.id) = 2
    ORDER BY played_at DESC, games.id DESC LIMIT 1), latest_balance)
  WHERE (profile_id, game, rules) IN tried_kinds;
  INSERT INTO rivalries SELECT profile_id, game, rules, opponent, name, 1, outcome = 'won' FROM tries WHERE true
  ON CONFLICT DO UPDATE SET played = played + 1, won = won + excluded.won;

  -- Results are numbered in the order in which they came. The tries go in by their times, and the rest keep their order.
  CREATE TEMP TABLE merged AS
  SELECT profile_id, game_id, game, rules, outcome, ended_at, on_ladder, id AS old_id,
    max(ended_at) OVER (PARTITION BY profile_id, game, rules ORDER BY id) AS place
  FROM results WHERE (profile_id, game, rules) IN tried_kinds
  UNION ALL SELECT profile_id, game_id, game, rules, outcome, ended_at, 0, NULL, ended_at FROM tries;
  DELETE FROM results WHERE (profile_id, game, rules) IN tried_kinds;
  INSERT INTO results (profile_id, game_id, game, rules, outcome, ended_at, on_ladder)
  SELECT profile_id, game_id, game, rules, outcome, ended_at, on_ladder FROM merged ORDER BY place, old_id, game_id;
  -- The wins of one run have the same number of other results before them.
  UPDATE totals SET (streak, best_streak) = (
    SELECT coalesce(max(iif(isLast, wins, 0)), 0), coalesce(max(wins), 0) FROM (
      SELECT sum(outcome = 'won') AS wins, run = max(run) OVER () AS isLast FROM (
        SELECT outcome, sum(outcome <> 'won') OVER (ORDER BY id) AS run FROM results
        WHERE (results.profile_id, results.game, results.rules) = (totals.profile_id, totals.game, totals.rules))
      GROUP BY run))
  WHERE (profile_id, game, rules) IN tried_kinds;
  DROP TABLE tries;
  DROP TABLE tried_kinds;
  DROP TABLE merged;

  -- Abandoned games give drills too, so they are reviewed again. They are numbered below zero, before every finished
  -- game, so that their slips change no drill that is already there.
  INSERT INTO finishes (id, game_id)
  SELECT id - 1 - (SELECT max(id) FROM games), id FROM games WHERE status = 'abandoned';
  UPDATE reviews SET evaluator = '' WHERE game_id IN (SELECT id FROM games WHERE status = 'abandoned');
  `,
];

export function versionOf(sqlite: Sqlite.Database): number {
  return sqlite.pragma('user_version', { simple: true }) as number;
}

/** Null for a damaged game, which must not keep the others from opening. */
function lastRound(game: unknown, ...fields: unknown[]): number | null {
  try {
    const [setup, houseRules, players, steps] = fields.map((text) => JSON.parse(String(text)));
    return replay({ game, setup, houseRules, players, steps } as GameRecord).round;
  } catch {
    return null;
  }
}

/** Runs every outstanding migration in one transaction. */
export function migrate(sqlite: Sqlite.Database, version = MIGRATIONS.length): void {
  const pending = MIGRATIONS.slice(versionOf(sqlite), version);
  if (pending.length === 0) return;
  sqlite.function('sha256', (text) => hash('sha256', String(text)));
  sqlite.function('last_round', { varargs: true }, lastRound);
  sqlite.transaction(() => {
    for (const migration of pending) sqlite.exec(migration);
    sqlite.pragma(`user_version = ${version}`);
    sqlite.pragma(`application_id = ${APPLICATION_ID}`);
  })();
}
