// This benchmark estimates a game's length at normal speed with standing orders and autoplay, and no skipping.
import type { Action, Order, SeatChoice } from '../../electron/contract/index.ts';
import { Database } from '../../electron/database/database.ts';
import { atOnce } from '../../electron/database/slices.ts';
import { LiveGame } from '../../electron/play/live-game.ts';
import { startGame } from '../../electron/play/new-game.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { SeededRandom } from '../../engine/core/random.ts';
import { GAMES } from '../../engine/games/index.ts';
import { durationOf } from '../../renderer/table/effects.ts';
import { median, report } from './measure.ts';
import { EFFECTS, PACED } from './subjects.ts';

const SAMPLES = 201;
const THINKING_MS = 3000;

const ORDERS: Record<string, Order & Record<string, unknown>> = {
  'two-dice': { kind: 'never' },
  buy: { kind: 'always' },
  upgrade: { kind: 'upTo', level: 1 },
  bail: { kind: 'never' },
  bet: { kind: 'bet', size: 'quarter', call: 'high' },
};

function playOnce(
  { game, houseRules, players, ordered }: (typeof PACED)[number],
  seed: string,
): { minutes: number; inputs: number } {
  const db = new Database(':memory:');
  const seats = Array.from({ length: players }, (_, seat): SeatChoice =>
    seat === 0 ? { kind: 'guest', name: 'Guest' } : { kind: 'computer', name: `Crab ${seat}`, opponent: 'crab' },
  );
  const live = atOnce(LiveGame.loading(db, startGame(db, { game, seats, drawSeating: true, houseRules }, seed)));
  let { state, frames } = live.opening();
  const { play } = GAMES[game];
  const heron = play?.bots[play.characters(houseRules ?? {}).heron];
  const draw = new SeededRandom(seed).draws('seat-0');
  let [time, inputs] = [0, 1];
  for (;;) {
    time += frames.reduce(
      (sum, { event, view }) =>
        sum + (event.type === 'over' ? 0 : durationOf(EFFECTS[game](event as never, view as never), 'normal')),
      0,
    );
    if (state.next === 'end') break;
    const { prompt, view, orderHeld } = state;
    let action: Action = { kind: 'go' };
    if (state.next === 'choice' && isChoice(prompt) && heron) {
      inputs++;
      const order = !orderHeld && (ordered?.includes(prompt.question) ?? true) && ORDERS[prompt.question];
      // A question that has no standing order is answered by the bot of the Heron character.
      action = order ? { kind: 'order', order } : { kind: 'choose', step: heron(prompt, () => view, draw) };
    }
    ({ state, frames } = live.act(state.revision, action));
  }
  db.close();
  return { minutes: (time + inputs * THINKING_MS) / 60_000, inputs };
}

export function benchPace(): void {
  for (const table of PACED) {
    const games = Array.from({ length: SAMPLES }, (_, index) => playOnce(table, `pace ${index}`));
    const inputs = median(games.map((played) => played.inputs));
    report(
      `${table.houseRules ? 'quick ' : ''}${table.game} for ${table.players}, median`,
      median(games.map(({ minutes }) => minutes)),
      `minutes, ${inputs} inputs`,
    );
  }
}
