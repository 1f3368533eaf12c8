// How long a game takes at normal speed for a player who gives standing orders, switches on autoplay and never skips.
import { Match } from '../../electron/match/match.ts';
import { createMatch } from '../../electron/match/new-game.ts';
import type { Order, SeatChoice } from '../../electron/models/table.ts';
import { Database } from '../../electron/storage/database.ts';
import { loadGame } from '../../electron/storage/load-game.ts';
import { answer } from '../../engine/board/answers.ts';
import { findBot } from '../../engine/core/arena.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import type { GameId } from '../../engine/games.ts';
import { durationOf } from '../../renderer/table/beat.ts';
import { median, report } from './measure.ts';
import { BEATS, PACED } from './subjects.ts';

const GAMES = 201;
const THINKING_MS = 3000;

const ORDERS: Record<string, Order & Record<string, unknown>> = {
  'two-dice': { kind: 'never' },
  buy: { kind: 'always' },
  upgrade: { kind: 'upTo', level: 1 },
  bail: { kind: 'never' },
  bet: { kind: 'bet', size: 'quarter', call: 'high' },
};

function playOnce(game: GameId, players: number, seed: string): { minutes: number; inputs: number } {
  const db = new Database(':memory:');
  const seats = Array.from({ length: players }, (_, seat): SeatChoice =>
    seat === 0 ? { kind: 'guest', name: 'Guest' } : { kind: 'computer', name: `Crab ${seat}`, opponent: 'crab' },
  );
  const match = new Match(db, loadGame(db, createMatch(db, { game, seats, drawSeating: true }, seed)));
  let { state, frames } = match.opening();
  let [time, inputs] = [0, 1];
  for (;;) {
    time += frames.reduce(
      (sum, { event }) => sum + (event.type === 'over' ? 0 : durationOf(BEATS[game](event as never), 'normal')),
      0,
    );
    if (state.next === 'end') break;
    const { prompt } = state;
    if (state.next === 'choice' && isChoice(prompt)) {
      inputs++;
      // Where no order can be given, every choice is made by hand.
      if (!(prompt.question in ORDERS)) {
        const { view } = state;
        const step = findBot(game, 'greedy')(
          prompt,
          () => view,
          () => 0,
        );
        ({ state, frames } = match.act(state.revision, { kind: 'choose', step }));
        continue;
      }
      state = match.setOrder(prompt.seat, prompt.question, ORDERS[prompt.question]);
    }
    // What is still asked could lose the game.
    const refusal = state.next === 'choice' && isChoice(prompt) ? answer(prompt, false) : undefined;
    ({ state, frames } = match.act(state.revision, refusal ? { kind: 'choose', step: refusal } : { kind: 'go' }));
  }
  db.close();
  return { minutes: (time + inputs * THINKING_MS) / 60_000, inputs };
}

export function benchPace(): void {
  for (const { game, players } of PACED) {
    const games = Array.from({ length: GAMES }, (_, index) => playOnce(game, players, `pace ${index}`));
    const inputs = median(games.map((played) => played.inputs));
    report(`${game} for ${players}, median`, median(games.map(({ minutes }) => minutes)), `minutes, ${inputs} inputs`);
  }
}
