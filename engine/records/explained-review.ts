// The app asks for the reason of the one choice that it shows. A printed review has to carry those that it prints.
import type { GradedChoice } from '../coach/graded-choice.ts';
import type { GradedReview } from '../coach/graded-review.ts';
import { optionsAt, optionsOfGivingUp, type Options } from '../coach/options.ts';
import { isChoice } from '../core/prompt.ts';
import { isQuit } from '../core/step.ts';
import { replay, type GameRecord } from './record.ts';
import { coachOf, review, type Review } from './review.ts';

export type ExplainedChoice = GradedChoice & Pick<Options, 'reason' | 'rule'>;

export interface ExplainedReview<Choice extends GradedChoice = GradedChoice> extends GradedReview {
  choices: Choice[];
  players: (Omit<GradedReview['players'][number], 'costliest'> & { costliest: ExplainedChoice[] })[];
}

type Ungraded = Exclude<Review, GradedReview>;

/** Works out the reasons of the `wanted` choices, and returns a function that adds its reason to any of them. */
function explainer(record: GameRecord, wanted: GradedChoice[]): (choice: GradedChoice) => ExplainedChoice {
  const [coach, steps] = [coachOf(record), new Set(wanted.map(({ step }) => step))];
  const optionsByStep: Options[] = [];
  replay(record, {
    beforeStep(step, game) {
      const { prompt, stepCount } = game;
      if (!coach || !steps.has(stepCount)) return;
      if (isQuit(step)) optionsByStep[stepCount] = optionsOfGivingUp(coach, game, step);
      else if (isChoice(prompt)) optionsByStep[stepCount] = optionsAt(coach, game, prompt, step);
    },
  });
  return (choice) => {
    const { reason, rule } = optionsByStep[choice.step];
    return { ...choice, reason, rule };
  };
}

/** Explains every choice, which can take several times as long as grading them. */
export function explainedReview(record: GameRecord): ExplainedReview<ExplainedChoice> | Ungraded {
  const result = review(record);
  if (result.kind !== 'board') return result;
  const explained = explainer(record, [...result.choices, ...result.players.flatMap(({ costliest }) => costliest)]);
  const players = result.players.map((player) => ({ ...player, costliest: player.costliest.map(explained) }));
  return { ...result, players, choices: result.choices.map(explained) };
}

/** Explains only each player's costliest choices. */
export function briefReview(record: GameRecord): ExplainedReview | Ungraded {
  const result = review(record);
  if (result.kind !== 'board') return result;
  const explained = explainer(
    record,
    result.players.flatMap(({ costliest }) => costliest),
  );
  return {
    ...result,
    players: result.players.map((player) => ({ ...player, costliest: player.costliest.map(explained) })),
  };
}
