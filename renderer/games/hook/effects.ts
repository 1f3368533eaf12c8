import type { HookTypes } from '../../../engine/games/hook/types.ts';
import { goingOut, type EventEffects } from '../../table/effects.ts';
import { thud } from '../../ui/sound/instruments.ts';
import { cardEffects } from '../cards/effects.ts';

const BIG_CATCH = 9;
/** With more seats than this, players go out too often for the game to pause for each one. */
const MOST_SEATS_STAGED = 4;

export function hookEffects(event: HookTypes['event'], view?: HookTypes['view']): EventEffects {
  if (event.type !== 'out') return { ...cardEffects(event, view, BIG_CATCH), tip: event.type };
  const stillIn = view ? view.scores.length - view.out.length : 0;
  return {
    ...(stillIn < MOST_SEATS_STAGED ? goingOut(event.seat) : { ms: 380, turn: 'apart', sound: thud }),
    tip: 'out',
  };
}
