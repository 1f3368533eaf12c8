import type { BoardReview, GradedChoice } from '../../engine/coach/board-review.ts';
import type { CardReview } from '../../engine/coach/card-review.ts';
import type { Option } from '../../engine/coach/evaluator.ts';
import { review } from '../../engine/coach/review.ts';
import { formatStep, type Step } from '../../engine/step.ts';
import { verify } from '../../engine/verify.ts';
import { readRecordFile, withFile } from '../files.ts';
import { t } from './report.ts';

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

export function printReview(file: string, { json }: { json?: boolean }): void {
  const record = withFile(file, () => readRecordFile(file));
  const result = withFile(file, () => review(record));
  if (json) return console.log(JSON.stringify({ game: record.game, names: record.players, ...result }, stepsAsText));
  if (result.kind === 'off') return console.log(t('coach.off'));
  const lines =
    result.kind === 'board' ? describeBoardGame(result, record.players) : describeCardGame(result, record.players);
  console.log(lines.join('\n'));
}

export function printVerdict(file: string): void {
  console.log(t('fairness.verified', { ...withFile(file, () => verify(readRecordFile(file))) }));
}
