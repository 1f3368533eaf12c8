import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { SeededRandom } from '../engine/core/random.ts';
import { applySteps } from '../engine/core/turns.ts';
import { findBot, playBotGame } from '../engine/records/arena.ts';
import { replay } from '../engine/records/record.ts';
import { Database } from './database/database.ts';
import { saveChanges, saveOrders } from './database/games.ts';
import { markHelped } from './database/help.ts';
import { gameSummary } from './database/history.ts';
import { loadingLedger } from './database/ledger.ts';
import { createProfile } from './database/profiles.ts';
import { atOnce } from './database/slices.ts';
import { ChangeRecorder } from './play/changes.ts';
import { LiveGame } from './play/live-game.ts';
import { startGame, storeRecord } from './play/new-game.ts';
import { JOBS } from './training/review-jobs.ts';
import { ReviewQueue } from './training/review-queue.ts';
import { choosingPractice } from './training/todays-drills.ts';

export const CLI = join(import.meta.dirname, 'cli/main.ts');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'Zoë 的 '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name, content) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return file;
}

export function cli(args, input = '') {
  return spawnSync(process.execPath, [CLI, ...args], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

export function scratchDatabase() {
  const db = new Database(join(scratchFolder(), 'test.db'));
  onTestFinished(() => db.close());
  return db;
}

export const CRAB = { kind: 'computer', name: 'Crab', opponent: 'crab' };

export function newPlayer(db, name = 'Mei') {
  return { kind: 'profile', profileId: createProfile(db, { name, gender: 'female', colour: 'teal' }).id };
}

export const reopen = (db, id) => atOnce(LiveGame.loading(db, id));
export const loadLedger = (db, id, seat) => atOnce(loadingLedger(db, id, seat));
export const countsFor = (db, id) => gameSummary(db, id).countsFor;

export function newLiveGame(db, game, seats, seed = 'test', options = {}) {
  return reopen(db, startGame(db, { game, seats, drawSeating: false, ...options }, seed));
}

/** Gives the first seat these standing orders, keyed by question, and returns the game opened again. */
export function withOrders(db, { id }, orders) {
  saveOrders(db, id, 0, orders);
  return reopen(db, id);
}

export const answering = (question, yes) => ({ kind: 'choose', step: { kind: 'answer', question, yes } });

function simpleAnswer({ prompt, view }) {
  const { kind, question, balance, seat } = prompt;
  if (kind === 'bet') return { kind: 'choose', step: { kind, amount: Math.ceil(balance / 2), call: 'high' } };
  if (kind === 'offer') return answering(question, question === 'buy');
  const random = new SeededRandom(`${view.turn}`).draws(`seat-${seat}`);
  return { kind: 'choose', step: findBot(view.game, 'random')(prompt, () => view, random) };
}

/** Plays for `actions` actions or to the end. The people buy whatever they can, bet half, and take any card or die. */
export function playThrough(live, actions = Infinity) {
  let { state } = live.opening();
  for (let count = 0; count < actions && state.next !== 'end'; count++) {
    const withoutChoice = { kind: state.next === 'uncover' ? 'uncover' : 'skip' };
    ({ state } = live.act(state.revision, state.next === 'choice' ? simpleAnswer(state) : withoutChoice));
  }
  return state;
}

export const drillSessionOf = (...request) => atOnce(choosingPractice(...request)).map(({ drillKey }) => drillKey);

export const NAMES = (occupant) => occupant;

/** The queue runs the coach's jobs without a worker, and lists the reviewed games' seeds in `reviewed`. */
export function newReviewQueue(db, status = {}) {
  const reviewed = [];
  const queue = new ReviewQueue({ db, status }, async (name, input) => {
    if (name === 'review') reviewed.push(input.record.seed);
    return JOBS[name](input);
  });
  return Object.assign(queue, { reviewed });
}

/** The game is stored as if profile 1 had played the first seat, with the coach's help from `helpedFrom` on. */
export function storeBotGame(db, game, bots, seed, { rival = 'crab', origin = 'played', houseRules, helpedFrom } = {}) {
  const seats = [
    { name: 'Mei', profileId: 1, computer: null },
    { name: 'Rival', profileId: null, computer: rival },
  ];
  const { record } = playBotGame(game, bots, seed, houseRules);
  const id = storeRecord(db, { ...record, steps: [] }, seats, origin);
  if (helpedFrom !== undefined) markHelped(db, id, 0, helpedFrom);
  const [table, recorder] = [replay({ ...record, steps: [] }), new ChangeRecorder(seats)];
  applySteps(table, record.steps, recorder);
  saveChanges(db, id, recorder.changes(table));
  return id;
}
