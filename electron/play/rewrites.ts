// A rewrite is a change that reads or writes a whole saved game in one transaction.
import type { Database } from '../database/database.ts';
import { discardGame, revealFuture } from '../database/games.ts';
import { createRematch, nextInMatch } from './next-game.ts';
import { playOnFrom, practiceCopy, undo } from './practice.ts';
import { takeBack } from './take-back.ts';

const REWRITES = { createRematch, discardGame, nextInMatch, playOnFrom, practiceCopy, revealFuture, takeBack, undo };

export type RewriteName = keyof typeof REWRITES;
export type RewriteArguments<Name extends RewriteName> = (typeof REWRITES)[Name] extends (
  db: Database,
  ...rest: infer Rest extends [number, ...unknown[]]
) => unknown
  ? Rest
  : never;
export type RewriteResult<Name extends RewriteName> = ReturnType<(typeof REWRITES)[Name]>;

/** A rewrite is plain data, so that it can be sent to another process. Its first argument is the game's id. */
export interface Rewrite {
  name: RewriteName;
  args: [number, ...unknown[]];
}

/** Copying this many steps takes about 40 milliseconds. */
const MOST_STEPS_AT_ONCE = 3000;

export function isLong(db: Database, { args: [gameId] }: Rewrite): boolean {
  return db.get('SELECT 1 FROM games WHERE id = ? AND step_count > ?', gameId, MOST_STEPS_AT_ONCE) !== undefined;
}

export function applyRewrite(db: Database, { name, args }: Rewrite): unknown {
  return Reflect.apply(REWRITES[name], undefined, [db, ...args]);
}
