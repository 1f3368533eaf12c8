export const VERSION_6 = `
  -- First tries at today's game and at challenges were stored as practice. Each now gets an origin of its own.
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
  -- copied_from is not a foreign key, because every delete of a game would then search the table.
  ALTER TABLE games ADD COLUMN copied_from INTEGER;

  -- The coach's help is now stored for each seat, with the step at which it began. Earlier versions recorded neither,
  -- so every seat of a coached game counts as helped from the start.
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
  -- Winning streaks are found by grouping: the wins of one streak have the same number of non-wins before them.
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

  -- A game keeps the revisions of the characters with which it began. A challenge keeps those that its sender
  -- met, and those with which it ended. Earlier versions had only the first revision, which is written as no entry.
  ALTER TABLE games ADD COLUMN revisions TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE challenges ADD COLUMN senders_revisions TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE challenges ADD COLUMN own_revisions TEXT NOT NULL DEFAULT '{}';

  -- A review keeps what the one that it replaced gave to the rating, so that the old rating can be shown meanwhile.
  ALTER TABLE reviews ADD COLUMN old_evaluator TEXT;
  ALTER TABLE reviews ADD COLUMN old_strength REAL;
  ALTER TABLE reviews ADD COLUMN old_weight REAL;
  `;
