// This benchmark estimates a game's length at normal speed with standing orders and autoplay, and no skipping.
import type { Action, Guide, Order, SeatChoice } from '../../electron/contract/index.ts';
import { Database } from '../../electron/database/database.ts';
import { createProfile } from '../../electron/database/profiles.ts';
import { atOnce } from '../../electron/database/slices.ts';
import english from '../../electron/locales/messages/en.json' with { type: 'json' };
import { LiveGame } from '../../electron/play/live-game.ts';
import { startGame } from '../../electron/play/new-game.ts';
import { sailTo } from '../../electron/training/harbour-games.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { GAMES } from '../../engine/games/index.ts';
import { HARBOURS } from '../../engine/voyage/coasts.ts';
import { durationOf } from '../../renderer/table/effects.ts';
import { median, report } from './measure.ts';
import { EFFECTS, PACED } from './subjects.ts';

const SAMPLES = 201;
const HARBOUR_SAMPLES = 21;
const THINKING_MS = 3000;
/** The rules of a first game are read at 200 words a minute. */
const READING_MS_A_WORD = 300;

const ORDERS: Record<string, Order & Record<string, unknown>> = {
  'two-dice': { kind: 'never' },
  buy: { kind: 'always' },
  upgrade: { kind: 'upTo', level: 1 },
  bail: { kind: 'never' },
  bet: { kind: 'bet', size: 'quarter', call: 'high' },
};

interface Timed {
  minutes: number;
  inputs: number;
}

/** A question that has no standing order is answered by the guide, or else by the bot of the Heron character. */
function timeGame(db: Database, id: number, seed: string, ordered?: string[]): Timed {
  const live = atOnce(LiveGame.loading(db, id));
  const { houseRules, ...opening } = live.opening();
  let { state, frames } = opening;
  const { game } = state.view;
  const { play } = GAMES[game];
  const heron = play?.bots[play.characters(houseRules).heron];
  const draw = new SeededRandom(seed).draws('seat-0');
  let [time, inputs] = [0, 1];
  for (;;) {
    time += frames.reduce(
      (sum, { event, view }) =>
        sum + (event.type === 'over' ? 0 : durationOf(EFFECTS[game](event as never, view as never), 'normal')),
      0,
    );
    if (state.next === 'end') break;
    const { prompt, view, orderHeld, guide } = state;
    let action: Action = { kind: 'go' };
    if (guide) time += wordsOf(guide, game) * READING_MS_A_WORD;
    if (state.next === 'choice' && isChoice(prompt) && heron) {
      const order = !orderHeld && (ordered?.includes(prompt.question) ?? true) && ORDERS[prompt.question];
      action = order
        ? { kind: 'order', order }
        : { kind: 'choose', step: guide?.step ?? heron(prompt, () => view, draw) };
    }
    if (guide || action.kind !== 'go') inputs++;
    ({ state, frames } = live.act(state.revision, action));
  }
  return { minutes: (time + inputs * THINKING_MS) / 60_000, inputs };
}

function wordsOf({ rule, number }: Guide, game: GameId): number {
  return [english[`first.${rule}`], number === 1 ? english[`voyage.aim.${game}`] : []].flat().join(' ').split(' ')
    .length;
}

function playOnce({ game, houseRules, players, ordered }: (typeof PACED)[number], seed: string): Timed {
  const db = new Database(':memory:');
  const seats = Array.from({ length: players }, (_, seat): SeatChoice =>
    seat === 0 ? { kind: 'guest', name: 'Guest' } : { kind: 'computer', name: `Crab ${seat}`, opponent: 'crab' },
  );
  const timed = timeGame(db, startGame(db, { game, seats, drawSeating: true, houseRules }, seed), seed, ordered);
  db.close();
  return timed;
}

function reportMedian(what: string, games: Timed[]): void {
  const inputs = median(games.map((played) => played.inputs));
  report(`${what}, median`, median(games.map(({ minutes }) => minutes)), `minutes, ${inputs} inputs`);
}

/** A harbour has no standing orders. Its dice are fresh in each run, as they are in the app. */
function benchHarbours(): void {
  const db = new Database(':memory:');
  const { id: profileId } = createProfile(db, { name: 'Player', gender: null, colour: 'teal' });
  for (const { id, kind } of HARBOURS.filter((harbour) => harbour.kind !== 'lesson')) {
    const tries = Array.from({ length: kind === 'first' ? 1 : HARBOUR_SAMPLES }, (_, index) =>
      timeGame(db, sailTo(db, profileId, id, String), `pace ${index}`, []),
    );
    reportMedian(id, tries);
  }
  db.close();
}

export function benchPace(): void {
  for (const table of PACED) {
    const games = Array.from({ length: SAMPLES }, (_, index) => playOnce(table, `pace ${index}`));
    reportMedian(`${table.houseRules ? 'quick ' : ''}${table.game} for ${table.players}`, games);
  }
  benchHarbours();
}
