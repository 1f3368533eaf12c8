import type { AnglerEvent, AnglerView } from '../../../engine/games/angler/types.ts';
import { LAST_ROUND, type EventEffects } from '../../table/effects.ts';
import { knock, swish } from '../../ui/sound/instruments.ts';
import { cardEffects } from '../cards/effects.ts';

const BIG_CATCH = 5;

function tipFor({ card, takes }: AnglerEvent & { type: 'played' }): EventEffects['tip'] {
  if (takes === 0) return 'anglerTally';
  return card === 'J' ? 'anglerJack' : 'anglerCatch';
}

/** The log line of a played card already says what it caught, so a turn's other events get no line. */
export function anglerEffects(event: AnglerEvent, view?: AnglerView): EventEffects {
  if (event.type === 'drew') return { ms: 420, line: 'none', sound: () => [swish(0)] };
  const effects = cardEffects(event, view, BIG_CATCH);
  switch (event.type) {
    case 'dealt':
      return { ...effects, tip: 'anglerHand' };
    case 'played':
      return {
        ...effects,
        ms: 600,
        tip: tipFor(event),
        ...(view?.handSizes.every((size) => size === 1) && LAST_ROUND),
      };
    case 'caught':
      return {
        ...effects,
        ms: effects.ms + 200,
        line: 'none',
        sound: (seconds) => [...(effects.sound?.(seconds) ?? []), knock(seconds * 0.9, 196)],
      };
  }
}
