export const VERSION_1 = `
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
  `;
