import type { CountsFor } from '../../electron/contract/index.ts';
import { formatNumber, formatPhrase, inWords, reasonSentences } from '../../electron/contract/values.ts';
import type { Noun } from '../../electron/locales/noun.ts';
import type { GradedChoice } from '../../engine/coach/graded-choice.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import type { Verdict } from '../../engine/coach/verdict.ts';
import type { Curve, Options } from '../../engine/coach/options.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Fact, Reason } from '../../engine/core/evaluator.ts';
import type { Step } from '../../engine/core/step.ts';
import { asSentence, labels, locale, money, percent, sentences, t } from '../app/i18n.ts';
import { GAME_UIS } from '../games/index.ts';

export function formatStep(game: GameId, step: Step, write = inWords): string {
  if (step.kind === 'quit' || step.kind === 'keepPlaying')
    return t(step.kind === 'quit' ? 'review.giveUp' : 'review.playOnInstead');
  return GAME_UIS[game].formatStep?.(step, write) ?? '';
}

export const formatReason = (reason: Reason, write = inWords): string =>
  sentences(...reasonSentences(t, reason, write));
const formatFact = (fact: Fact): string => formatPhrase(t, 'fact', fact);
export const formatFacts = (facts: Fact[]): string => labels(...facts.map(formatFact));

/** Words the rule of thumb, as holding or as an exception. The reason for an exception is not given twice. */
export function formatRule(
  game: GameId,
  { rule, reason }: Options,
  write = inWords,
): { standing: string; text: string } | undefined {
  if (!rule) return undefined;
  const { step, exception } = rule;
  const said = formatPhrase(t, 'thumb', rule);
  if (!exception) return { standing: t('review.thumb', { standing: 'holds' }), text: said };
  const why = formatReason(exception.reason, write);
  const standing = exception.isSlight ? 'slight' : why === formatReason(reason, write) ? 'above' : 'worse';
  const here = t('review.exception', { move: formatStep(game, step, write), standing });
  return {
    standing: t('review.thumb', { standing: 'exception' }),
    text: sentences(said, here, standing === 'worse' && why),
  };
}

/** Formats a chance as a whole percentage, but never rounds an uncertain chance to 0% or 100%. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.005) return t('review.chanceUnder', { chance: 0.01 });
  return chance < 1 && chance >= 0.995 ? t('review.chanceOver', { chance: 0.99 }) : percent(chance);
}

/** Grades an option other than the advised one, which can at most be as good. */
export const formatOptionGrade = (grade: Options['options'][number]['grade']): string =>
  t(`grade.${grade === 'best' ? 'equal' : grade}`);

export function formatGoodStakes({ good, advised }: Curve): string {
  if (good.flat().every((amount) => amount === advised)) return t('review.goodStake', { stake: advised });
  const ranges = good.map(([from, to]) => (from === to ? money(from) : t('review.range', { from, to })));
  return t('review.goodRange', { ranges });
}

/** Words the coach's advice for a screen reader: the reason, and then one sentence for each option. */
export function formatAdvice(game: GameId, advice: Options, tried = false): string {
  const { reason, curve, options } = advice;
  const rule = formatRule(game, advice);
  return sentences(
    formatReason(reason),
    curve && asSentence(formatGoodStakes(curve)),
    ...options.map(({ step, grade, chance, facts, isPlayed }, index) =>
      t('review.said.option', {
        move: formatStep(game, step),
        made: isPlayed ? (tried ? 'tried' : 'played') : 'no',
        grade: index === 0 ? t('review.advised') : formatOptionGrade(grade),
        chance: formatChance(chance),
        count: facts.length,
        facts: facts.map(formatFact),
      }),
    ),
    rule?.standing,
    rule?.text,
  );
}

/** Returns the chances to win after the best move and after the played move, for a message about a mistake. */
export function fallOf({ best, played }: GradedChoice): { from: string; to: string } {
  return { from: formatChance(best.chance), to: formatChance(played.chance) };
}

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function formatExactChance(chance: number): string {
  return formatNumber(locale.value, chance, { style: 'percent', ...ONE_DECIMAL });
}

export function formatChange(change: number): string {
  return formatNumber(locale.value, change, { style: 'percent', signDisplay: 'exceptZero', ...ONE_DECIMAL });
}

export function formatPlace(game: GameId, { prompt }: GradedChoice): string {
  return (prompt && GAME_UIS[game].formatPlace?.(prompt)) ?? '';
}

export function formatMoment(game: GameId, choice: GradedChoice): string {
  return labels(t('review.roundOf', { round: choice.round }), formatPlace(game, choice));
}

export function formatCoachOff(coach: CountsFor['coach']): string | undefined {
  return coach === 'on' || coach === 'suggests' || coach === 'noChoices' ? undefined : t(`coach.offBecause.${coach}`);
}

/** Words each part of a verdict: who played best, whom luck favoured, and the slip on which the game turned. */
export function verdictSentences(
  game: GameId,
  { playedBest, luckiest, turningSlip }: Verdict,
  choices: GradedChoice[],
  names: Noun[],
): { skill: string; luck?: string; slip?: string } {
  const [isForTwo, source] = [names.length === 2, GAME_UIS[game].hasDice ? 'dice' : 'cards'] as const;
  const slip = choices.find(({ step }) => step === turningSlip);
  const favour = typeof luckiest === 'number' ? t(`verdict.${source}.favoured`, { name: names[luckiest] }) : undefined;
  return {
    skill:
      playedBest === null
        ? t(isForTwo ? 'verdict.playedAlike' : 'verdict.allAlike')
        : t(isForTwo ? 'verdict.playedBetter' : 'verdict.playedBest', { name: names[playedBest] }),
    luck: luckiest === 'even' ? t(`verdict.${source}.even`) : favour,
    slip: slip && t('verdict.turned', { name: names[slip.seat], round: slip.round, ...fallOf(slip) }),
  };
}

export function formatVerdict(game: GameId, { verdict, choices }: GradedReview, names: Noun[]): string | undefined {
  if (!verdict) return undefined;
  const { skill, luck, slip } = verdictSentences(game, verdict, choices, names);
  return sentences(skill, luck, slip);
}

/** Only a choice graded as an inaccuracy or worse is marked. Smaller errors only count towards a lesson. */
export const isMarked = ({ grade }: GradedChoice): boolean => grade !== 'best' && grade !== 'good';

export function formatGrade({ advised, slip, grade }: GradedChoice): string {
  return t(`grade.${advised ? 'best' : slip ? grade : 'equal'}`);
}
