import type { CardEvent } from '../../../engine/cards/row.ts';
import { chime, clack, SCALE, spread, swish } from '../../sound/instruments.ts';
import type { Beat } from '../../table/beat.ts';

export function cardBeat(event: CardEvent): Beat {
  switch (event.type) {
    case 'dealt':
      return { ms: 1800, sound: (seconds) => spread(20, seconds * 0.85, swish) };
    case 'played':
      return { ms: 420, line: 'routine', sound: (seconds) => [swish(0), clack(seconds * 0.5, 900)] };
    case 'caught':
      return {
        ms: 620 + 45 * event.cards.length,
        sound: (seconds) => [
          ...spread(Math.min(SCALE.length, event.cards.length), seconds * 0.4, (at, index) => chime(at, SCALE[index])),
          swish(seconds * 0.65),
        ],
      };
  }
}
