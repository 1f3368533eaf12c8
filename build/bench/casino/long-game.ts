import { SeededRandom } from '../../../engine/core/random.ts';
import { formatStep } from '../../../engine/core/step.ts';
import { answer } from '../../../engine/games/board/answers.ts';
import type { CasinoGame } from '../../../engine/games/casino/game.ts';
import type { CasinoStep } from '../../../engine/games/casino/types.ts';
import { createGame, newRecord, type GameRecord } from '../../../engine/records/record.ts';

/** Nobody wins this very long game, because each player bets whatever they have above $6,000 and loses it. */
export function longGame({ turns = Infinity, steps = Infinity }): GameRecord {
  const record = newRecord('casino', ['A', 'B'], 'long');
  const chance = new SeededRandom('long');
  const game = createGame(record) as CasinoGame;
  const stepFor = (prompt: CasinoGame['prompt']): CasinoStep => {
    if (prompt.kind === 'bet') return { kind: 'bet', amount: Math.max(1, prompt.balance - 6000), call: 'high' };
    if (prompt.kind === 'offer') return answer(prompt, true);
    return prompt.kind === 'roll' && !prompt.moves ? { kind: 'roll', face: 1 } : game.forcedStep(chance);
  };
  for (game.start(); game.turn < turns && game.stepCount < steps;) {
    const step = stepFor(game.prompt);
    game.apply(step);
    record.steps.push(formatStep(game.notation, step));
  }
  // The dice that settled the bets were rigged and did not come from the seed, so the record must not name a seed.
  return { ...record, seed: undefined, seedSha256: undefined };
}
