// The app asks for the reason of the one choice that it shows. A printed review has to carry them all.
import type { GradedChoice } from '../coach/graded-choice.ts';
import type { GradedReview } from '../coach/graded-review.ts';
import { optionsAt, optionsOfGivingUp, type Options } from '../coach/options.ts';
import { isChoice } from '../core/prompt.ts';
import { isQuit } from '../core/step.ts';
import { replay, type GameRecord } from './record.ts';
import { coachOf, review, type Review } from './review.ts';

export type ExplainedChoice = GradedChoice & Pick<Options, 'reason' | 'rule'>;

export interface ExplainedReview extends GradedReview {
  choices: ExplainedChoice[];
  players: (Omit<GradedReview['players'][number], 'costliest'> & { costliest: ExplainedChoice[] })[];
}

export function explainedReview(record: GameRecord): ExplainedReview | Exclude<Review, GradedReview> {
  const [result, coach] = [review(record), coachOf(record)];
  if (result.kind !== 'board') return result;
  const optionsByStep: Options[] = [];
  replay(record, {
    beforeStep(step, game) {
      const { prompt, stepCount } = game;
      if (coach && isQuit(step)) optionsByStep[stepCount] = optionsOfGivingUp(coach, game, step);
      else if (coach && isChoice(prompt)) optionsByStep[stepCount] = optionsAt(coach, game, prompt, step);
    },
  });
  function explained(choice: GradedChoice): ExplainedChoice {
    const { reason, rule } = optionsByStep[choice.step];
    return { ...choice, reason, rule };
  }
  const players = result.players.map((player) => ({ ...player, costliest: player.costliest.map(explained) }));
  return { ...result, players, choices: result.choices.map(explained) };
}
