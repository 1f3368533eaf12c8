import type { Goal, HarbourCard } from '../../electron/contract/index.ts';
import type { KeyPart } from '../../engine/core/messages.ts';
import { labels, noun, t } from '../app/i18n.ts';
import { formatRules } from '../games/format-rules.ts';

type Idea = KeyPart<'idea.', '.name'>;

export const formatName = ({ id }: Pick<HarbourCard, 'id'>): string => t(`harbour.${id}.name`);

/** Says what sort of harbour it is, with a lesson's idea or a game's opponent. */
export function formatKind({ id, kind, opponent = 'otter', strength = 0 }: HarbourCard): string {
  if (kind === 'lesson') return t('voyage.kind.lesson', { idea: t(`idea.${id as Idea}.name`) });
  return t(`voyage.kind.${kind}`, { opponent: noun(`opponent.${opponent}.name`), rating: strength });
}

export function formatGame({ game, kind, houseRules }: HarbourCard): string {
  return labels(t(`game.${game}.name`), kind !== 'first' && formatRules(game, houseRules));
}

export function formatText({ id, kind, game }: HarbourCard): string {
  if (kind === 'lesson') return t(`idea.${id as Idea}.text`);
  return kind === 'first' ? t(`voyage.aim.${game}`) : t(`voyage.about.${kind}`);
}

export function formatGoal(goal: Goal): string {
  return goal.kind === 'win' ? t('voyage.goal.win') : t(`voyage.goal.${goal.kind}`, { least: goal.least });
}

/** A first game has no stars, so it is only played or not. */
export function formatStars({ stars, goals }: HarbourCard): string {
  if (stars === null) return t('voyage.unvisited');
  return goals.length === 0 ? t('voyage.played') : t('voyage.stars', { stars, count: goals.length });
}
