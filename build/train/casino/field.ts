// The chances of a player who keeps to good steps, against the timid and the steady, who both buy everything.
import { readFileSync } from 'node:fs';
import { CASINO_BOTS } from '../../../engine/games/casino/bots.ts';
import {
  againstTheWeak,
  betweenEquals,
  FEATURE_COUNT,
  FIELD_FEATURE_COUNT,
  type Judge,
} from '../../../engine/games/casino/expert/features.ts';
import { Lookahead } from '../../../engine/games/casino/expert/lookahead.ts';
import { Race } from '../../../engine/games/casino/expert/race.ts';
import { usualBets } from '../../../engine/games/casino/constants.ts';
import type { CasinoTypes } from '../../../engine/games/casino/types.ts';
import { isGood } from '../../../engine/coach/grades.ts';
import { Network } from '../../../engine/coach/network.ts';
import type { Bot } from '../../../engine/core/bot.ts';
import type { Draw } from '../../../engine/core/random.ts';
import { learn, type Turn } from '../learn.ts';
import { stepAt, studyGame } from './play.ts';

const EXPERT = 0;

/** The bet shows what kind of player they are. */
function afterTheirBet(race: Race, lookahead: Lookahead, amount: number): number {
  const { largestBets, mover } = race;
  race.largestBets = largestBets.with(mover, Math.max(amount, largestBets[mover] ?? 0));
  const chance = lookahead.afterBet(amount);
  race.largestBets = largestBets;
  return chance;
}

function playGame(equals: Judge, network: Network, draw: Draw): Turn[] {
  const judge = againstTheWeak(network, EXPERT);
  /** By `afterEach`, with nothing for a step that is not good. */
  const meritsAt = (race: Race, question: 'buy' | 'bet'): number[] => {
    const [chances, merits] = [equals, judge].map((by) => new Lookahead(race, by, 0).afterEach(question));
    const best = Math.max(...chances);
    return merits.map((merit, index) => (isGood(best - chances[index]) ? merit : -1));
  };
  const expert: Bot<CasinoTypes> = (choice, look) => {
    const merits = meritsAt(Race.of(look()), choice.question);
    return stepAt(choice, merits.indexOf(Math.max(...merits)));
  };
  const isTimid = draw(2) === 0;

  return studyGame(
    () => [expert, CASINO_BOTS[isTimid ? 'simple' : 'steady']],
    draw,
    (race) => {
      const { mover, balances, positions, board } = race;
      const forExpert = (chance: number): number => (mover === EXPERT ? chance : 1 - chance);
      const estimate = forExpert(judge(race));
      const features = network.features.slice();
      const lookahead = new Lookahead(race, judge, 0);
      const lookedAhead = lookahead.afterThrow((question) => {
        if (mover === EXPERT) return Math.max(...meritsAt(race, question));
        if (question === 'bet')
          return afterTheirBet(race, lookahead, usualBets(balances[mover])[isTimid ? 'hundred' : 'quarter']);
        return board.priceOf(positions[mover]) < balances[mover] ? lookahead.afterPurchase() : lookahead.afterTurn();
      });
      return { features, mover: EXPERT, estimate, lookedAhead: forExpert(lookedAhead) };
    },
  );
}

/** It builds on the chances between equals, as they are on the disk now. */
export function trainCasinoField(): number[] {
  const weights = JSON.parse(readFileSync('engine/games/casino/expert/weights.json', 'utf8')) as number[];
  const equals = betweenEquals(new Network(weights, FEATURE_COUNT));
  return learn({
    name: 'Casino against the field',
    featureCount: FIELD_FEATURE_COUNT,
    hidden: 32,
    rounds: 700,
    gamesPerRound: 48,
    lambda: 0.99,
    playGame: (network, draw) => playGame(equals, network, draw),
  });
}
