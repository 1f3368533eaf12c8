// The course's template fixes its random seed, so most programs throw the same dice in every game. Once those dice are
// known, this file plays games ahead with them, to find answers that reach a corner which chance has missed.
import { USUAL_GAMES, type Experience } from '../../../check/report.ts';
import type { Draw } from '../../../core/random.ts';
import { chooseAnswers } from './answers.ts';
import { Referee } from './referee.ts';
import { RIGHT_TIMING } from './timing.ts';

const TRIES = 200;
/** The tries take these chances of buying in turn. With little land sold, it is the fixed cost that ruins a player. */
const BUYING_PERCENTS = [0, 5, 0, 20, 0, 80];
const OTHER_PERCENT = 80;

function playAhead(dice: readonly number[], buyingPercent: number, draw: Draw): [answers: string[], Set<string>] {
  const referee = new Referee(RIGHT_TIMING, { isSilent: true });
  const answers: string[] = [];
  let thrown = 0;
  while (referee.winners.size === 0 && thrown + referee.dice <= dice.length) {
    const { offer } = referee;
    if (offer) {
      const yes = !offer.affordable || draw(100) < (offer.builds ? buyingPercent : OTHER_PERCENT);
      answers.push(yes ? 'y' : 'n');
      referee.answer(offer, yes);
    } else {
      referee.throwDice(dice.slice(thrown, (thrown += referee.dice)).reduce((sum, face) => sum + face));
    }
  }
  return [answers, referee.reached];
}

/** The usual games have the same answers for every program. Only later ones are aimed. */
export function aimAnswers(game: number, draw: Draw, { dice, unreached }: Experience = { unreached: [] }): string[] {
  const planned = chooseAnswers(game, draw);
  if (game <= USUAL_GAMES || !dice || unreached.length === 0) return planned;
  for (let tried = 0; tried < TRIES; tried++) {
    const [answers, reached] = playAhead(dice, BUYING_PERCENTS[tried % BUYING_PERCENTS.length], draw);
    if (unreached.some((corner) => reached.has(corner))) return planned.map((_, index) => answers.at(index) ?? 'y');
  }
  return planned;
}
