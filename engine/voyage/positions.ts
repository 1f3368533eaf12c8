// `npm run voyage` finds each harbour's positions. One is stored as a game's number and a count of steps, since the
// bots replay it.
import { playBotGame } from '../records/arena.ts';
import type { GameRecord } from '../records/record.ts';
import found from './positions.json' with { type: 'json' };
import { POSITIONS_IN_LESSON, type GuidedMove, type Harbour, type HarbourId, type Table } from './harbour.ts';

export type Place = [game: number, step: number];

export interface Found {
  places: Place[];
  /** Only a first game has these. */
  moves?: GuidedMove[];
}

export const FOUND = found as unknown as Record<HarbourId, Found>;

export function sourceGame({ id, game, bots, houseRules }: Harbour & Table, number: number): GameRecord {
  return playBotGame(game, bots, `${id} ${number}`, houseRules).record;
}

/** Gives the record up to a harbour's position. Each `index` has another, until all have been used. */
export function positionOf(harbour: Harbour & Table, index: number): GameRecord {
  const { places } = FOUND[harbour.id];
  const [number, step] = places[index % places.length];
  const record = sourceGame(harbour, number);
  return { ...record, steps: record.steps.slice(0, step) };
}

/** Lists the indexes of the positions in one try at a lesson. Tries are counted from 0. */
export const indexesInTry = (tries: number): number[] =>
  Array.from({ length: POSITIONS_IN_LESSON }, (_, place) => tries * POSITIONS_IN_LESSON + place);

export const guidedMoves = ({ id }: Harbour): GuidedMove[] => FOUND[id]?.moves ?? [];
