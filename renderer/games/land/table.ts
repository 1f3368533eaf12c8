import type { BoardView } from '../../../engine/games/board/types.ts';
import type { LandEvent, LandTypes } from '../../../engine/games/land/types.ts';
import { LAST_ROUND, type EventEffects } from '../../table/effects.ts';
import type { TableUi } from '../../table/game-ui.ts';
import { chime, spread, thud } from '../../ui/sound/instruments.ts';
import type { Note } from '../../ui/sound/synth.ts';
import { boardEffects, QUICK_MS } from '../board/effects.ts';
import { boardFormat } from '../board/format.ts';
import LandQuestion from './LandQuestion.vue';
import LandTable from './LandTable.vue';

/** A purse is emptied out. */
const cascade = (): Note[] => [...thud(), ...spread(9, 0.7, (at, coin) => chime(0.15 + at, 2640 - 170 * coin, 0.15))];

/** The higher the building, the more is made of its toll. */
function tollEffects({ seat, other, amount }: LandEvent & { type: 'money' }, view: BoardView): Partial<EventEffects> {
  const square = view.squares[view.positions[seat]];
  if (square.kind !== 'property' || square.level === 0) return {};
  const cues: EventEffects['cues'] = [
    [other ?? seat, 'glad'],
    [seat, 'stung'],
  ];
  return square.level === view.topLevel
    ? { cues, ms: 1000, sound: cascade, moment: ['topToll', { amount: -amount }] }
    : { cues };
}

function opensLastRound({ round, lastRound, mover, scores, out }: BoardView): boolean {
  return round === lastRound && mover === scores.findIndex((_, seat) => !out.includes(seat));
}

export function landEffects(event: LandEvent, view?: BoardView): EventEffects {
  const effects = boardEffects(event);
  if (event.type === 'turn' && view && opensLastRound(view)) return { ...effects, ...LAST_ROUND };
  // This and the fixed cost come every turn.
  if (event.type === 'declined' && event.question === 'two-dice') return { ms: 0, line: 'none' };
  if (event.type !== 'money') return effects;
  if (event.reason === 'fixedCost') return { ms: QUICK_MS, line: 'routine', tip: effects.tip };
  if (event.reason === 'tollPaid' && view) return { ...effects, ...tollEffects(event, view) };
  return event.reason === 'tollReceived' ? { ...effects, ms: QUICK_MS } : effects;
}

export const tableUi: TableUi<LandTypes> = {
  Table: LandTable,
  Question: LandQuestion,
  effectsOf: landEffects,
  tallies: {
    purchases: (event) => event.type === 'money' && event.reason === 'buy',
    upgrades: (event) => event.type === 'money' && event.reason === 'upgrade',
  },
  lastRound: (view) => view.lastRound,
  worth: (view) => view.worth,
  format: boardFormat('land'),
};
