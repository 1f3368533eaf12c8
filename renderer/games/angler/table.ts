import type { AnglerTypes, AnglerView } from '../../../engine/games/angler/types.ts';
import type { TableUi } from '../../table/game-ui.ts';
import AnglerQuestion from './AnglerQuestion.vue';
import AnglerTable from './AnglerTable.vue';
import { anglerEffects } from './effects.ts';
import { ANGLER_FORMAT } from './format.ts';

/** Every card that is not yet played will be. Rounding up allows for the one that is in mid-play. */
function lastRound({ turn, stock, handSizes }: AnglerView): number {
  const plays = handSizes.reduce((sum, size) => sum + size, turn - 1 + stock);
  return Math.ceil(plays / handSizes.length);
}

export const tableUi: TableUi<AnglerTypes> = {
  Table: AnglerTable,
  Question: AnglerQuestion,
  effectsOf: anglerEffects,
  tallies: { catches: ({ type }) => type === 'caught' },
  lastRound,
  format: ANGLER_FORMAT,
};
