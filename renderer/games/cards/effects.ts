import type { View } from '../../../engine/core/view.ts';
import type { CardEvent } from '../../../engine/games/cards/row.ts';
import type { EventEffects, Cue } from '../../table/effects.ts';
import { chime, clack, SCALE, splash, spread, swish } from '../../ui/sound/instruments.ts';

function catchEffects(
  { seat: catcher, cards }: CardEvent & { type: 'caught' },
  seats: number[],
  isBig: boolean,
): EventEffects {
  const [own, others]: Cue[] = isBig ? ['glad', 'envy'] : ['smile', 'wince'];
  return {
    ms: 620 + 45 * cards.length + (isBig ? 600 : 0),
    sound: (seconds) => [
      ...spread(Math.min(SCALE.length, cards.length), seconds * 0.4, (at, index) => chime(at, SCALE[index])),
      ...(isBig ? splash(seconds * 0.42) : []),
      swish(seconds * 0.65),
    ],
    moment: isBig ? ['bigCatch', { count: cards.length }] : undefined,
    cues: [[catcher, own], ...seats.filter((seat) => seat !== catcher).map((seat): [number, Cue] => [seat, others])],
  };
}

/** A catch of `bigCatch` cards or more gets a banner. */
export function cardEffects(event: CardEvent, view: View | undefined, bigCatch: number): EventEffects {
  const seats = [...(view?.scores.keys() ?? [])].filter((seat) => !view?.out.includes(seat));
  switch (event.type) {
    case 'dealt':
      return {
        ms: 1800,
        sound: (seconds) => spread(20, seconds * 0.85, swish),
        cues: seats.map((seat) => [seat, 'hello']),
      };
    case 'played':
      return { ms: 420, turn: 'opens', sound: (seconds) => [swish(0), clack(seconds * 0.5, 900)] };
    case 'caught':
      return catchEffects(event, seats, event.cards.length >= bigCatch);
  }
}
