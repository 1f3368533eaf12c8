import type { AnglerEvent, AnglerView } from '../../../engine/games/angler/types.ts';
import type { Beat } from '../../table/effects.ts';
import { LAST_ROUND } from '../../table/moments.ts';
import { knock, swish } from '../../ui/sound/instruments.ts';
import { cardBeat } from '../cards/effects.ts';

const BIG_CATCH = 5;

function tipFor({ card, takes }: AnglerEvent & { type: 'played' }): string {
  if (takes === 0) return 'anglerTally';
  return card === 'J' ? 'anglerJack' : 'anglerCatch';
}

/** A play's line says what it caught, so nothing else of a turn has one. */
export function anglerBeat(event: AnglerEvent, view?: AnglerView): Beat {
  if (event.type === 'drew') return { ms: 420, line: 'none', sound: () => [swish(0)] };
  const beat = cardBeat(event, view, BIG_CATCH);
  switch (event.type) {
    case 'dealt':
      return { ...beat, tip: 'anglerHand' };
    case 'played':
      return { ...beat, ms: 600, tip: tipFor(event), ...(view?.handSizes.every((size) => size === 1) && LAST_ROUND) };
    case 'caught':
      return {
        ...beat,
        ms: beat.ms + 200,
        line: 'none',
        sound: (seconds) => [...(beat.sound?.(seconds) ?? []), knock(seconds * 0.9, 196)],
      };
  }
}
