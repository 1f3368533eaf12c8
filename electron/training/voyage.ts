import { Refusal } from '../../engine/core/refusal.ts';
import { COASTS, findHarbour, HARBOURS } from '../../engine/voyage/coasts.ts';
import { FIRST_OPPONENT, type Harbour } from '../../engine/voyage/harbour.ts';
import { MOST_STARS, RIGHT_FOR_STARS } from '../../engine/voyage/stars.ts';
import type { Goal, HarbourCard, Voyage } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { everPlayed } from '../database/statistics.ts';
import { loadProgress, saveVisit, uncreditedGames, type Progress } from '../database/voyages.ts';

export function harbourOf(id: string | null): Harbour {
  const harbour = findHarbour(id);
  if (!harbour) throw new Refusal('badCall');
  return harbour;
}

function termsOf(harbour: Harbour): Pick<HarbourCard, 'kind' | 'opponent' | 'strength' | 'habit' | 'goals'> {
  const { kind } = harbour;
  if (kind === 'first') return { kind, opponent: FIRST_OPPONENT, goals: [] };
  if (kind === 'lesson')
    return { kind, habit: harbour.cases[0][0], goals: RIGHT_FOR_STARS.map((least) => ({ kind: 'right', least })) };
  const goals: Goal[] = [{ kind: 'win' }, ...harbour.accuracies.map((least) => ({ kind: 'accuracy' as const, least }))];
  if (kind === 'whole') return { kind, opponent: harbour.opponent, goals };
  return { kind: harbour.isForced ? 'forced' : kind, opponent: 'otter', strength: harbour.otter, goals };
}

const rowOf = (progress: Progress[], { id }: Harbour): Progress | undefined =>
  progress.find(({ harbour }) => harbour === id);

export function cardOf(harbour: Harbour, progress: Progress[]): HarbourCard {
  const { id, game, houseRules = {} } = harbour;
  const stars = rowOf(progress, harbour)?.stars ?? null;
  return { id, game, houseRules, number: HARBOURS.indexOf(harbour) + 1, stars, ...termsOf(harbour) };
}

// The route goes on from the harbour that was visited last, to the next that is new, or else the next with a star to
// earn. Someone who has played before sets out from their own game, and is not sent to learn a game that they know.
export function nextHarbour(db: Database, profileId: number): HarbourCard | undefined {
  const [progress, known] = [loadProgress(db, profileId), everPlayed(db, profileId)];
  const awaited = uncreditedGames(db, profileId).flatMap(({ harbour, isOpen }) => (isOpen ? [] : harbour));
  const visitTo = (harbour: Harbour): number =>
    awaited.includes(harbour.id) ? Infinity : (rowOf(progress, harbour)?.visit ?? 0);
  const knows = ({ game }: Harbour): boolean =>
    known.includes(game) || HARBOURS.some((other) => other.game === game && visitTo(other) > 0);
  const isNew = (harbour: Harbour): boolean => visitTo(harbour) === 0 && !(harbour.kind === 'first' && knows(harbour));
  const hasStarLeft = (harbour: Harbour): boolean =>
    harbour.kind !== 'first' && (rowOf(progress, harbour)?.stars ?? 0) < MOST_STARS;

  const visits = HARBOURS.map(visitTo);
  const latest = Math.max(...visits);
  const ownGame = HARBOURS.findIndex((harbour) => harbour.game === known[0] && isNew(harbour));
  const from = latest > 0 ? visits.indexOf(latest) + 1 : Math.max(0, ownGame);
  const route = [...HARBOURS.slice(from), ...HARBOURS.slice(0, from)];
  const next = route.find(isNew) ?? route.find(hasStarLeft);
  return next && cardOf(next, progress);
}

export function voyageOf(db: Database, profileId: number): Voyage {
  const progress = loadProgress(db, profileId);
  return {
    coasts: COASTS.map(({ id, harbours }) => ({ id, harbours: harbours.map((harbour) => cardOf(harbour, progress)) })),
    next: nextHarbour(db, profileId)?.id,
  };
}

export const skipHarbour = (db: Database, profileId: number, id: string): void =>
  saveVisit(db, profileId, harbourOf(id).id, null);
