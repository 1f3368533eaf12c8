import type { BoardReview, GradedChoice } from '../../engine/coach/board-review.ts';
import type { CardReview } from '../../engine/coach/card-review.ts';
import type { Option } from '../../engine/coach/evaluator.ts';
import { review } from '../../engine/coach/review.ts';
import type { GameRecord } from '../../engine/record.ts';
import { formatStep, type Step } from '../../engine/step.ts';
import { verify } from '../../engine/verify.ts';
import { printEach } from './each-record.ts';
import { printable, t } from './report.ts';

const BARS = '▁▂▃▄▅▆▇█';
const CHART_WIDTH = 72;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const points = (share: number): string => `${share < 0 ? '-' : '+'}${Math.abs(100 * share).toFixed(1)}`;
const option = ({ step, chance }: Option): string => `"${formatStep(step)}" (${percent(chance)})`;

function chart({ chances }: BoardReview): string {
  const width = Math.min(CHART_WIDTH, chances.length);
  const samples = Array.from(
    { length: width },
    (_, column) => chances[Math.round((column * (chances.length - 1)) / (width - 1 || 1))],
  );
  return samples.map(({ chance }) => BARS[Math.round(chance * (BARS.length - 1))]).join('');
}

function describeChoice({ turn, step, grade, played, best, reason }: GradedChoice): string[] {
  const amounts = Object.entries(reason.money).map(([name, amount]) => [name, `$${amount.toLocaleString('en')}`]);
  return [
    `  Turn ${turn}, step ${step + 1}: ${option(played)}, ${grade}. Better: ${option(best)}`,
    `    ${t(`why.${reason.code}`, { ...reason.params, ...Object.fromEntries(amounts) })}`,
  ];
}

function describeBoardGame(result: BoardReview, names: string[]): string[] {
  const { start, end, players } = result;
  return [
    `For ${names[0]}, the chance to win went from ${percent(start)} to ${percent(end)}, a swing of ${points(end - start)} points.`,
    chart(result),
    ...players.flatMap(({ luck, skill, accuracy, grades, costliest }, seat) => [
      '',
      `${names[seat]}: luck ${points(luck)}, skill ${points(skill)}, accuracy ${accuracy === null ? 'none' : percent(accuracy)}`,
      `  ${Object.entries(grades)
        .map(([grade, count]) => `${grade} ${count}`)
        .join(', ')}`,
      ...costliest.flatMap(describeChoice),
    ]),
  ];
}

function describeCardGame({ leads, catches }: CardReview, names: string[]): string[] {
  const moments = (list: CardReview['leads']): string[] =>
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

/** In JSON, steps are written as in a record. */
function stepsAsText(key: string, value: unknown): unknown {
  return key === 'step' && typeof value === 'object' ? formatStep(value as Step) : value;
}

function describeReview(record: GameRecord, json = false): string {
  const result = review(record);
  if (json) return JSON.stringify({ game: record.game, names: record.players, ...result }, stepsAsText);
  if (result.kind === 'off') return t('coach.off');
  const names = record.players.map(printable);
  return (result.kind === 'board' ? describeBoardGame(result, names) : describeCardGame(result, names)).join('\n');
}

export function printReviews(files: string[], { json }: { json?: boolean }): Promise<void> {
  return printEach(files, (record) => describeReview(record, json));
}

export function printVerdicts(files: string[]): Promise<void> {
  return printEach(files, (record) => t('fairness.verified', { ...verify(record) }));
}
