import type { Bot } from '../../../engine/core/bot.ts';
import type { Draw } from '../../../engine/core/random.ts';
import { answer } from '../../../engine/games/board/answers.ts';
import { GOAL } from '../../../engine/games/casino/constants.ts';
import { casino } from '../../../engine/games/casino/definition.ts';
import { roughBets } from '../../../engine/games/casino/expert/lookahead.ts';
import { Race } from '../../../engine/games/casino/expert/race.ts';
import type { CasinoGame } from '../../../engine/games/casino/game.ts';
import type { CasinoChoice, CasinoStep, CasinoTypes } from '../../../engine/games/casino/types.ts';
import type { Turn } from '../dense-course.ts';

/** Games stop after this many turns, because the long games of timid players would otherwise swamp the samples. */
const LONGEST_GAME = 200;

/** Returns the step that corresponds to an index in the result of `Lookahead.afterEach`. */
export function stepAt(choice: CasinoChoice, index: number): CasinoStep {
  if (choice.kind === 'offer' || index === 0) return answer(choice, index > 0);
  return { kind: 'bet', amount: roughBets(choice.balance, choice.winningBet)[index - 1], call: 'high' };
}

/** Plays one game, and returns the result of calling `observe` at the start of each turn. */
export function studyGame(seatBots: () => Bot<CasinoTypes>[], draw: Draw, observe: (race: Race) => Turn): Turn[] {
  const game = casino.create(['A', 'B'], casino.drawSetup(draw, {}), {}) as CasinoGame;
  const bots = seatBots();
  game.start();
  // Half the games start from random balances, which are most often near ruin or near the goal.
  if (draw(2) === 0)
    for (const player of game.players)
      player.balance = 1 + Math.floor((GOAL - 1) * Math.sin((Math.PI * draw(1001)) / 2000) ** 2);

  const turns: Turn[] = [];
  for (let { prompt } = game; prompt.kind !== 'over' && turns.length < LONGEST_GAME; { prompt } = game) {
    if (prompt.opensTurn) turns.push(observe(Race.of(game.view())));
    game.apply(
      prompt.kind === 'roll' ? { kind: 'roll', face: 1 + draw(6) } : bots[prompt.seat](prompt, () => game.view(), draw),
    );
  }
  return turns;
}
