import { statSync } from 'node:fs';
import { type WeighedStep } from '../../engine/coach/advice.ts';
import { KEEP_PLAYING } from '../../engine/coach/graded-choice.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import { isGood } from '../../engine/coach/grades.ts';
import type { Lesson } from '../../engine/coach/lesson.ts';
import type { ShownRule } from '../../engine/coach/options.ts';
import type { Story } from '../../engine/core/evaluator.ts';
import { Refusal, type Fault } from '../../engine/core/refusal.ts';
import { formatStep, type Notation, type Step } from '../../engine/core/step.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { GameRecord } from '../../engine/records/record.ts';
import {
  briefReview,
  explainedReview,
  type ExplainedChoice,
  type ExplainedReview,
} from '../../engine/records/explained-review.ts';
import { blamingAlteredDice, verify } from '../../engine/records/verify.ts';
import { faultInFile } from '../files/faults.ts';
import { recordsIn } from '../files/records.ts';
import { formatPhrase, reasonSentences } from '../locales/phrase.ts';
import { formatChecked } from '../locales/translate.ts';
import { print, report, t } from './output.ts';
import { Progress } from './progress.ts';
import { printEach } from './records.ts';
import { runInOrder, type Task } from './threads.ts';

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
  const { notation } = GAMES[record.game];
  // The JSON output writes each step as text, as a record does.
  const asText = (step: unknown): unknown => (typeof step === 'object' ? writeStep(notation, step as Step) : step);
  const stepsAsText = (key: string, value: unknown): unknown => (key === 'step' ? asText(value) : value);
  if (json)
    return JSON.stringify({ game: record.game, names: record.players, ...explainedReview(record) }, stepsAsText);
  const result = briefReview(record);
  if (result.kind === 'off') return t('coach.off');
  const names = record.players;
  return (result.kind === 'board' ? describeBoardGame(result, names, notation) : describeCardGame(result, names)).join(
    '\n',
  );
}

/** A record that could not be read goes on as its fault, so that it is reported in its turn. */
type Submitted = { place: string; record: GameRecord; json: boolean } | { fault: Fault };

function faultAt(place: string, error: unknown): { fault: Fault } {
  const refusal = faultInFile(place, error);
  if (refusal instanceof Refusal) return { fault: refusal.fault };
  throw refusal;
}

export const REVIEW: Task<Submitted, string | { fault: Fault }> = {
  name: 'review',
  run(submitted) {
    if ('fault' in submitted) return submitted;
    const { place, record, json } = submitted;
    try {
      return blamingAlteredDice(record, () => describeReview(record, json));
    } catch (error) {
      return faultAt(place, error);
    }
  },
};

async function* submit(files: string[], json: boolean): AsyncGenerator<Submitted> {
  for (const file of files) {
    for await (const { place, read } of recordsIn(file)) {
      try {
        yield { place, record: read(), json };
      } catch (error) {
        yield faultAt(place, error);
      }
    }
  }
}

function canBeReadTwice(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    // A file that cannot be reached gives the same fault each time.
    return true;
  }
}

/** Counting takes a pass over the files, so it is done only for a terminal, and never on a pipe. */
async function countRecords(files: string[]): Promise<number | undefined> {
  if (!process.stderr.isTTY || !files.every(canBeReadTwice)) return undefined;
  const records = submit(files, false);
  let count = 0;
  while (!(await records.next()).done) count++;
  return count;
}

export async function printReviews(files: string[], { json = false }): Promise<void> {
  const progress = new Progress(await countRecords(files));
  await runInOrder(REVIEW, submit(files, json), async (result) => {
    if (typeof result !== 'string' || process.stdout.isTTY) progress.clear();
    if (typeof result === 'string') await print(`${result}\n`);
    else report(new Refusal(result.fault));
    progress.add(1);
  });
  progress.clear();
}

export function printVerdicts(files: string[]): Promise<void> {
  return printEach(files, (record) => t('fairness.verified', { ...verify(record) }));
}
