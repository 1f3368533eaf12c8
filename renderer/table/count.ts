// At the end of a game, the stage counts the scores up from their parts, as frames of its own.
import type { TableState } from '../../electron/contract/index.ts';
import type { Part } from '../../engine/core/ending.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import type { Frame } from '../../engine/core/view.ts';
import { chime, SCALE } from '../ui/sound/instruments.ts';
import type { EventEffects } from './effects.ts';

/** A Count is the count at one moment. It stays on the table after its last frame. */
export interface Count {
  type: 'count';
  parts: Part[];
  /** This many of the parts are in the totals. */
  counted: number;
  totals: number[];
  /** This part has just been added. There is none before the first, or once the count is done. */
  latest?: Part;
  isDone: boolean;
  /** The table lights this seat: the one that is being counted, and at last the winner. */
  litSeat?: number;
  /** This is false if the game was already over when the table opened. */
  isFresh: boolean;
}

/** The parts share this time at normal speed, so that a count of many parts is no longer than one of few. */
const ALL_PARTS_MS = 3600;
const LONGEST_PART_MS = 600;
const OPENING_MS = 450;
/** The last part is held for longer, since it decides the game. */
const CLOSING_MS = 400;

export const isCount = (event: GameEvent): event is Count => event.type === 'count';

export function countEffects({ parts, counted, isDone }: Count): EventEffects {
  if (isDone || counted === 0) return { ms: isDone ? 0 : OPENING_MS };
  const ms = Math.min(LONGEST_PART_MS, ALL_PARTS_MS / parts.length) + (counted === parts.length ? CLOSING_MS : 0);
  const pitch = SCALE[Math.floor(((counted - 1) / parts.length) * SCALE.length)];
  return { ms, sound: () => [chime(0, pitch, 0.2)] };
}

function countAt({ ending, view }: TableState, counted = Infinity): Count {
  const parts = ending?.parts ?? [];
  const done = parts.slice(0, counted);
  const totals = view.scores.map((_, seat) => done.reduce((sum, { amounts }) => sum + amounts[seat], 0));
  return { type: 'count', parts, counted: done.length, totals, isDone: false, isFresh: true };
}

export function finalCount(state: TableState, isFresh: boolean): Count {
  return { ...countAt(state), isDone: true, litSeat: state.ending?.summary.winner ?? undefined, isFresh };
}

/** Returns a frame with nothing counted, and then one for each part. */
export function countFrames(state: TableState): Frame[] {
  return [undefined, ...(state.ending?.parts ?? [])].map((latest, counted) => {
    const event: Count = { ...countAt(state, counted), latest, litSeat: latest?.seat };
    return { event, view: state.view };
  });
}
