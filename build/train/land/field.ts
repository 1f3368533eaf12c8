// The quick game's chances against a player who buys nothing, or one who never stops buying.
import type { Network } from '../../../engine/coach/network.ts';
import type { Draw } from '../../../engine/core/random.ts';
import { againstTheWeak, FIELD_FEATURE_COUNT } from '../../../engine/games/land/expert/features.ts';
import { Lookahead } from '../../../engine/games/land/expert/lookahead.ts';
import { FastDice } from '../../../engine/games/land/static/fast-dice.ts';
import { StaticLandGame } from '../../../engine/games/land/static/game.ts';
import { OVER, THROWING, TWO_DICE_ASKED } from '../../../engine/games/land/static/phase.ts';
import { steadyPolicy } from '../../../engine/games/land/static/simulate.ts';
import { QUICK_ROUNDS } from '../../../engine/games/land/constants.ts';
import { learn, type Turn } from '../learn.ts';

function playGame(network: Network, draw: Draw): Turn[] {
  const game = new StaticLandGame(QUICK_ROUNDS, true);
  const dice = new FastDice(String(draw(2 ** 31)));
  const expert = draw(2);
  const judge = againstTheWeak(network, expert);
  const lookahead = new Lookahead(game, judge, 0);
  lookahead.habits[1 - expert] = draw(2) === 0 ? steadyPolicy : () => false;
  const turns: Turn[] = [];
  for (game.start(); game.phase !== OVER;) {
    const habit = lookahead.habits[game.mover];
    const chances = (habit ? [habit(game)] : [false, true]).map((yes) => lookahead.afterAnswer(yes));
    if (game.phase === TWO_DICE_ASKED) {
      const estimate = judge(game);
      turns.push({
        features: network.features.slice(),
        mover: game.mover,
        estimate,
        lookedAhead: Math.max(...chances),
      });
    }
    game.answer(habit?.(game) ?? chances[1] > chances[0]);
    while (game.phase === THROWING) game.throwDice(dice.throw());
  }
  return turns;
}

export function trainQuickLandField(): number[] {
  const name = 'Quick Land against the field';
  return learn({
    name,
    featureCount: FIELD_FEATURE_COUNT,
    hidden: 24,
    rounds: 700,
    gamesPerRound: 28,
    lambda: 0.9,
    playGame,
  });
}
