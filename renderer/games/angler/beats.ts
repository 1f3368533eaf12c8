import type { AnglerEvent } from '../../../engine/angler/types.ts';
import { chime, knock, SCALE, swish } from '../../sound/instruments.ts';
import type { Note } from '../../sound/synth.ts';
import type { Beat } from '../../table/beat.ts';
import { cardBeat } from '../cards/beats.ts';

/** A catch of this many cards is staged. */
export const BIG_CATCH = 5;

const splash = (at: number): Note[] => [
  { at, length: 0.5, pitch: 900, loudness: 0.7, wave: 'noise' },
  ...[0, 3, 5].map((degree) => chime(at, SCALE[degree], 1)),
];

function tipFor({ card, takes }: AnglerEvent & { type: 'played' }): string {
  if (takes === 0) return 'anglerTally';
  return card === 'J' ? 'anglerJack' : 'anglerCatch';
}

/** A turn has one line in the log, its play's. */
export function anglerBeat(event: AnglerEvent): Beat {
  switch (event.type) {
    case 'dealt':
      return { ...cardBeat(event), tip: 'anglerHand' };
    case 'played':
      return { ...cardBeat(event), ms: 600, line: event.takes > 0 ? undefined : 'routine', tip: tipFor(event) };
    case 'caught': {
      const { ms, sound } = cardBeat(event);
      const isBig = event.cards.length >= BIG_CATCH;
      return {
        ms: ms + (isBig ? 800 : 200),
        line: 'none',
        sound: (seconds) => [
          ...(sound?.(seconds) ?? []),
          ...(isBig ? splash(seconds * 0.42) : []),
          knock(seconds * 0.9, 196),
        ],
      };
    }
    case 'drew':
      return { ms: 420, line: 'none', sound: () => [swish(0)] };
  }
}
