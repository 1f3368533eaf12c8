import type { CountsFor } from '../../electron/contract/index.ts';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Fact, Phrase, Reason, RuleOfThumb } from '../../engine/core/evaluator.ts';
import type { Step } from '../../engine/core/step.ts';
import { locale, money, percent, t } from '../app/i18n.ts';
import { GAME_UIS } from '../games/index.ts';

export function formatStep(game: GameId, step: Step): string {
  if (step.kind === 'quit' || step.kind === 'keepPlaying')
    return t(step.kind === 'quit' ? 'review.giveUp' : 'review.playOnInstead');
  return GAME_UIS[game].formatStep?.(step) ?? '';
}

function paramsOf({ params, money: amounts }: Phrase<string>): object {
  return { ...params, ...Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, money(amount)])) };
}

export const formatReason = (reason: Reason): string => t(`why.${reason.code}`, paramsOf(reason));
export const formatRule = (rule: RuleOfThumb): string => t(`thumb.${rule.code}`, paramsOf(rule));
export const formatFacts = (facts: Fact[]): string =>
  facts.map((fact) => t(`fact.${fact.code}`, paramsOf(fact))).join(' · ');

/** A whole percentage. Only a certainty is shown as one. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return `<${percent(0.01)}`;
  return chance < 1 && chance >= 0.995 ? `>${percent(0.99)}` : percent(chance);
}

/** The parameters of a message about what a slip cost. */
export function fallOf({ best, played }: GradedChoice): { from: string; to: string } {
  return { from: formatChance(best.chance), to: formatChance(played.chance) };
}

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function formatExactChance(chance: number): string {
  return chance.toLocaleString(locale.value, { style: 'percent', ...ONE_DECIMAL });
}

/** A change of chance, in percentage points. */
export function formatPoints(change: number): string {
  return (100 * change).toLocaleString(locale.value, { signDisplay: 'exceptZero', ...ONE_DECIMAL }).replace('-', '−');
}

/** A loss of chance in percentage points, as it is said in a sentence. A small one keeps its decimal: "1.0 points". */
export function formatLoss(loss: number): string {
  return Math.abs(100 * loss).toLocaleString(
    locale.value,
    Math.abs(loss) < 0.1 ? ONE_DECIMAL : { maximumFractionDigits: 0 },
  );
}

export function formatPlace(game: GameId, { prompt }: GradedChoice): string {
  return (prompt && GAME_UIS[game].formatPlace?.(prompt)) ?? '';
}

/** When a choice was made, and where. */
export function formatMoment(game: GameId, choice: GradedChoice): string {
  return [t('review.roundOf', { round: choice.round }), formatPlace(game, choice)].filter(Boolean).join(' · ');
}

export function formatCoachOff(coach: CountsFor['coach']): string | undefined {
  return coach === 'on' || coach === 'noChoices' ? undefined : t(`coach.offBecause.${coach}`);
}

export function formatVerdict(game: GameId, { verdict, choices }: GradedReview, names: string[]): string | undefined {
  if (!verdict) return undefined;
  const { playedBest, luckiest, turningSlip } = verdict;
  const [isForTwo, source] = [names.length === 2, GAME_UIS[game].hasDice ? 'dice' : 'cards'] as const;
  const slip = choices.find(({ step }) => step === turningSlip);
  const sentences = [
    playedBest === null
      ? t(isForTwo ? 'verdict.playedAlike' : 'verdict.allAlike')
      : t(isForTwo ? 'verdict.playedBetter' : 'verdict.playedBest', { name: names[playedBest] }),
    luckiest === 'even' && t(`verdict.${source}.even`),
    typeof luckiest === 'number' && t(`verdict.${source}.favoured`, { name: names[luckiest] }),
    slip && t('verdict.turned', { name: names[slip.seat], round: slip.round, ...fallOf(slip) }),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** An inaccuracy or worse. Smaller slips only add up to a lesson. */
export const isMarked = ({ grade }: GradedChoice): boolean => grade !== 'best' && grade !== 'good';

export function formatGrade({ advised, slip, grade }: GradedChoice): string {
  return t(`grade.${advised ? 'best' : slip ? grade : 'equal'}`);
}
