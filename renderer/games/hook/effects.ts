import type { CardEvent } from '../../../engine/games/cards/row.ts';
import type { HookTypes, HookView } from '../../../engine/games/hook/types.ts';
import { goingOut, LAST_ROUND, type EventEffects } from '../../table/effects.ts';
import { bell, clack, knock, spread, swish, thud } from '../../ui/sound/instruments.ts';
import { cardEffects } from '../cards/effects.ts';
import { countStillIn, isTense, MOST_SEATS_STAGED } from './stakes.ts';

const BIG_CATCH = 8;
/** A flip is quickest onto an empty row, and slows with each card that lies there. */
const FLIP_MS = { plain: 230, tense: 560, perCard: 35 };

/** A flip's length and sound never depend on its card, so neither gives away a catch. */
function flipEffects(event: CardEvent & { type: 'played' }, view?: HookView): EventEffects {
  const effects: EventEffects = { ...cardEffects(event, view, BIG_CATCH), suspense: true };
  if (!view) return effects;
  const tense = isTense(event.seat, view);
  const ms = FLIP_MS[tense ? 'tense' : 'plain'] + FLIP_MS.perCard * (view.row.length - 1);
  if (view.round === view.lastRound && view.flipsThisRound === 1)
    return { ...effects, ...LAST_ROUND, sound: () => [swish(0), ...bell()] };
  if (!tense) return { ...effects, ms };
  return {
    ...effects,
    ms,
    sound: (seconds) => [
      swish(0),
      ...spread(3, seconds * 0.4, (at, beat) => knock(seconds * 0.25 + at, 98 + 16 * beat)),
      clack(seconds * 0.85, 900),
    ],
  };
}

function reelEffects(event: CardEvent & { type: 'caught' }, view?: HookView): EventEffects {
  const { length } = event.cards;
  const effects = cardEffects(event, view, BIG_CATCH);
  return {
    ...effects,
    ms: 480 + 60 * length + (length >= BIG_CATCH ? 700 : 0),
    // The reel clicks while the line comes in.
    sound: (seconds) => [
      ...(effects.sound?.(seconds) ?? []),
      ...spread(length + 2, seconds * 0.35, (at) => ({ ...clack(seconds * 0.52 + at, 2400), loudness: 0.3 })),
    ],
  };
}

function outEffects(seat: number, view?: HookView): EventEffects {
  const isStaged = !view || countStillIn(view) < MOST_SEATS_STAGED;
  return isStaged ? goingOut(seat) : { ms: 380, turn: 'apart', sound: thud };
}

export function hookEffects(event: HookTypes['event'], view?: HookView): EventEffects {
  switch (event.type) {
    case 'dealt':
      return { ...cardEffects(event, view, BIG_CATCH), tip: 'dealt' };
    case 'played':
      return { ...flipEffects(event, view), tip: 'played' };
    case 'caught':
      return { ...reelEffects(event, view), tip: 'caught' };
    case 'out':
      return { ...outEffects(event.seat, view), tip: 'out' };
  }
}
