import { type WeighedStep } from '../../engine/coach/advice.ts';
import { KEEP_PLAYING } from '../../engine/coach/graded-choice.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import { isGood } from '../../engine/coach/grades.ts';
import type { Lesson } from '../../engine/coach/lesson.ts';
import type { ShownRule } from '../../engine/coach/options.ts';
import type { Story } from '../../engine/core/evaluator.ts';
import { formatStep, type Notation, type Step } from '../../engine/core/step.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import { explainedReview, type ExplainedChoice, type ExplainedReview } from '../../engine/records/explained-review.ts';
import { verify } from '../../engine/records/verify.ts';
import { formatPhrase, reasonSentences } from '../locales/phrase.ts';
import { formatChecked } from '../locales/translate.ts';
import { t } from './output.ts';
import { printEach } from './records.ts';

const BARS = '▁▂▃▄▅▆▇█';
const CHART_WIDTH = 72;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const change = (share: number): string => `${share < 0 ? '-' : '+'}${percent(Math.abs(share))}`;

const writeStep = (notation: Notation, step: Step): string =>
  step === KEEP_PLAYING ? 'play on' : formatStep(notation, step);

function chart({ chances }: GradedReview): string {
  const width = Math.min(CHART_WIDTH, chances.length);
  const samples = Array.from(
    { length: width },
    (_, column) => chances[Math.round((column * (chances.length - 1)) / (width - 1 || 1))],
  );
  return samples.map(({ chance }) => BARS[Math.round(chance * (BARS.length - 1))]).join('');
}

/** The reason for an exception is not given twice. */
function describeRule(rule: ShownRule, above: string, notation: Notation): string {
  const { step, exception } = rule;
  const said = `${t('review.thumb', { standing: exception ? 'exception' : 'holds' })} ${formatPhrase(t, 'thumb', rule)}`;
  if (!exception) return said;
  const why = reasonSentences(t, exception.reason).join(' ');
  const standing = exception.isSlight ? 'slight' : why === above ? 'above' : 'worse';
  const here = t('review.exception', { move: writeStep(notation, step), standing });
  return [said, here, ...(standing === 'worse' ? [why] : [])].join(' ');
}

function describeChoice(
  { round, step, grade, played, best, reason, rule }: ExplainedChoice,
  notation: Notation,
): string[] {
  const option = (weighed: WeighedStep): string =>
    `"${writeStep(notation, weighed.step)}" (${percent(weighed.chance)})`;
  const why = reasonSentences(t, reason).join(' ');
  return [
    `  Round ${round}, step ${step + 1}: ${option(played)}, ${grade}. Better: ${option(best)}`,
    `    ${why}`,
    ...(rule ? [`    ${describeRule(rule, why, notation)}`] : []),
  ];
}

function describeLesson({ habit, count, loss, figures, steps }: Lesson): string[] {
  return [
    `  Lesson: ${formatChecked(t, `habit.${habit}.did`, { ...figures, count })} ${t('lesson.cost', { loss })}`,
    `    ${t(`habit.${habit}.instead`)}`,
    `    At step ${steps.map((step) => step + 1).join(', ')}.`,
  ];
}

function describeBoardGame(result: ExplainedReview, names: string[], notation: Notation): string[] {
  const { start, end, players } = result;
  return [
    `For ${names[0]}, the chance to win went from ${percent(start)} to ${percent(end)}, a swing of ${change(end - start)}.`,
    chart(result),
    ...players.flatMap(({ luck, skill, drift, accuracy, rating, grades, costliest, lesson, playedOut }, seat) => [
      '',
      `${names[seat]}: luck ${change(luck)}, skill ${change(skill)}, ${isGood(Math.abs(drift)) ? '' : `drift ${change(drift)}, `}accuracy ${accuracy === null ? 'none' : percent(accuracy)}${rating === null ? '' : `, strength ${rating}`}`,
      `  ${Object.entries(grades)
        .map(([grade, count]) => `${grade} ${count}`)
        .join(', ')}`,
      ...(playedOut
        ? [`  ${formatChecked(t, 'review.playedOut', { name: names[seat], round: playedOut.round })}`]
        : []),
      ...costliest.flatMap((choice) => describeChoice(choice, notation)),
      ...(lesson ? describeLesson(lesson) : []),
    ]),
  ];
}

function describeCardGame({ leads, catches }: Story, names: string[]): string[] {
  const moments = (list: Story['leads']): string[] =>
    list.map(({ turn, seat, cards }) => `  Flip ${turn}: ${names[seat]}, ${cards} cards`);
  return [
    t('review.noChoices'),
    '',
    `${t('review.catches')}:`,
    ...moments(catches),
    '',
    `${t('review.leads')}:`,
    ...moments(leads),
  ];
}

function describeReview(record: GameRecord, json = false): string {
  const result = explainedReview(record);
  const { notation } = GAMES[record.game];
  // The JSON output writes each step as text, as a record does.
  const asText = (step: unknown): unknown => (typeof step === 'object' ? writeStep(notation, step as Step) : step);
  const stepsAsText = (key: string, value: unknown): unknown => (key === 'step' ? asText(value) : value);
  if (json) return JSON.stringify({ game: record.game, names: record.players, ...result }, stepsAsText);
  if (result.kind === 'off') return t('coach.off');
  const names = record.players;
  return (result.kind === 'board' ? describeBoardGame(result, names, notation) : describeCardGame(result, names)).join(
    '\n',
  );
}

export function printReviews(files: string[], { json }: { json?: boolean }): Promise<void> {
  return printEach(files, (record) => describeReview(record, json));
}

export function printVerdicts(files: string[]): Promise<void> {
  return printEach(files, (record) => t('fairness.verified', { ...verify(record) }));
}
