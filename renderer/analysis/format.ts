import type { Origin } from '../../electron/contract/index.ts';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Reason } from '../../engine/core/evaluator.ts';
import type { Step } from '../../engine/core/step.ts';
import { locale, money, t } from '../app/i18n.ts';
import { GAME_UIS } from '../games/index.ts';

export function formatStep(game: GameId, step: Step): string {
  if (step.kind === 'quit' || step.kind === 'keepPlaying')
    return t(step.kind === 'quit' ? 'review.giveUp' : 'review.playOnInstead');
  return GAME_UIS[game].formatStep?.(step) ?? '';
}

export function formatReason({ code, params, money: amounts }: Reason): string {
  const worded = Object.entries(amounts).map(([name, amount]) => [name, money(amount)]);
  return t(`why.${code}`, { ...params, ...Object.fromEntries(worded) });
}

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function formatChance(chance: number): string {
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

/** When a choice was made, and where. */
export function formatMoment(game: GameId, { round, prompt }: GradedChoice): string {
  return [t('review.roundOf', { round }), prompt && GAME_UIS[game].formatPlace?.(prompt)].filter(Boolean).join(' · ');
}

export function formatCoachOff(seats: number, origin?: Origin): string {
  if (origin === 'daily') return t('coach.offToday');
  return seats > 2 ? t('coach.offForSeats') : t('coach.off');
}

export function formatVerdict(game: GameId, { verdict, players }: GradedReview, names: string[]): string | undefined {
  if (!verdict) return undefined;
  const [winner, loser] = [verdict.winner, 1 - verdict.winner];
  const cause = verdict.cause === 'skill' ? 'skill' : GAME_UIS[game].hasDice ? 'dice' : 'cards';
  return t(`verdict.${cause}`, {
    winner: names[winner],
    loser: names[loser],
    kept: formatLoss(players[winner].skill),
    lost: formatLoss(players[loser].skill),
  });
}
