import type { QuaysideEvent } from '../../../engine/games/quayside/types.ts';
import { LAST_ROUND, type EventEffects } from '../../table/effects.ts';
import { bell, chime, clack, knock, SCALE, splash, swish, thud, type Note } from '../../ui/sound/instruments.ts';
import { bounces, BUILDING, coins, hops } from '../board/effects.ts';
import { outcomeOf } from './format.ts';

type Landed = QuaysideEvent & { type: 'landed' };

const MOMENT_MS = 1200;
const DEAR_TOLL = 4;
/** A game has many buy-outs, so only one that breaks a long street or fills a side is lingered over. */
const BUY_OUT_MS = { usual: 1200, great: 2000 };
const LONG_STREET = 4;
/** The coins of a buy-out cross for this share of its animation, and then the plot changes hands. */
export const PAYING_SHARE = 0.4;

/** Returns one rising note for each plot, so that a longer street ends on a higher note. */
const runUpTo = (street: number): Note[] => SCALE.slice(0, street).map((pitch, plot) => chime(0.07 * plot, pitch));
const horn = (): Note[] => [196, 247].map((pitch) => ({ at: 0, length: 0.6, pitch, loudness: 0.3, wave: 'triangle' }));

function newPlot({ seat, owner, street, gain, joins, fillsSide, buyOuts }: Landed): EventEffects {
  const cues: EventEffects['cues'] = [[seat, joins || fillsSide || owner !== null ? 'glad' : 'smile']];
  if (owner !== null) cues.unshift([owner, 'stung']);
  const staged = { ms: MOMENT_MS, cues, sound: () => [...runUpTo(street), ...splash(0.07 * street)] };
  if (fillsSide)
    return { ...staged, ms: 1.5 * MOMENT_MS, moment: ['wholeSide'], sound: () => [...runUpTo(street), ...bell()] };
  if (joins) return { ...staged, moment: ['joined', { street, gain }], tip: 'quaysideStreet' };
  if (owner !== null)
    return { ms: 900, cues, moment: ['taken'], sound: () => [swish(0), ...runUpTo(street)], tip: 'quaysideTake' };
  return {
    ms: 420,
    cues,
    sound: () => [knock(0, 196), ...runUpTo(street)],
    tip: street > 1 ? 'quaysideStreet' : buyOuts ? 'quaysideSafe' : 'quaysideLone',
  };
}

/** The coins are counted out one by one, and then the old street cracks. */
const sale = (toll: number, paid: number): Note[] => [
  ...Array.from({ length: toll }, (_, coin) => chime((paid * coin) / toll, coin % 2 ? 2637 : 1976, 0.15)),
  clack(paid, 700),
  knock(paid, 110),
];

function buyOut({ seat, owner, toll, street, broken, fillsSide }: Landed): EventEffects {
  const won = [...runUpTo(street), ...(fillsSide ? bell() : [])];
  const isLong = broken >= LONG_STREET;
  return {
    ms: BUY_OUT_MS[fillsSide || isLong ? 'great' : 'usual'],
    moment: fillsSide ? ['wholeSide'] : isLong ? ['brokeStreet', { street: broken }] : ['boughtOut', { toll }],
    sound(seconds) {
      const paid = PAYING_SHARE * seconds;
      return [...sale(toll, paid), ...won.map((note) => ({ ...note, at: note.at + paid + 0.1 }))];
    },
    cues: [
      [owner ?? seat, 'boughtOut'],
      [seat, 'buysOut'],
    ],
    tip: 'quaysideBuyOut',
  };
}

function landing(event: Landed): EventEffects {
  const { seat, owner, toll } = event;
  switch (outcomeOf(event)) {
    case 'claim':
    case 'take':
      return newPlot(event);
    case 'buyOut':
      return buyOut(event);
    case 'ferry':
      return { ms: 700, sound: horn, cues: [[seat, 'smile']], tip: 'quaysideFerry' };
    case 'house':
      return { ...BUILDING, tip: 'quaysideHouse' };
    case 'rest':
      return { ms: 250 };
    case 'unpaid':
      return { ms: 600, cues: [[owner ?? seat, 'wince']] };
    case 'short':
    case 'toll':
      return {
        ms: 600,
        sound: () => [...coins(-toll), ...(toll >= DEAR_TOLL ? thud() : [])],
        tip: event.price ? 'quaysideShort' : 'quaysideToll',
        cues: [
          [seat, toll >= DEAR_TOLL ? 'stung' : 'wince'],
          [owner ?? seat, 'smile'],
        ],
      };
  }
}

export function quaysideEffects(event: QuaysideEvent): EventEffects {
  switch (event.type) {
    case 'turn':
      return { ms: 0, line: 'none', turn: 'opens', ...(event.opensLastRound && LAST_ROUND) };
    case 'thrown':
      return event.isOpening
        ? { ms: 260, line: 'none', sound: bounces, cues: [[event.slot % 2, 'hello']] }
        : { ms: 400, suspense: true, sound: bounces, tip: 'quaysideDice' };
    case 'moved':
      return { ms: 120 + 85 * event.path.length, line: 'none', sound: (seconds) => hops(event.path.length, seconds) };
    case 'landed':
      return landing(event);
  }
}
