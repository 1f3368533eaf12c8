import type { Speed } from '../../electron/contract/index.ts';
import type { KeyPart, OptionalIfEmpty, ParamsOf } from '../../engine/core/messages.ts';
import type { PaymentCode } from '../../engine/core/events.ts';
import { bell, knell, type Note } from '../ui/sound/instruments.ts';

/** What an event means for one seat. A character shows each, and has lines for all but `smile` and `wince`. */
export type Cue = 'hello' | 'smile' | 'glad' | 'wince' | 'stung' | 'envy' | 'jailed' | 'stake' | 'won' | 'lost';

type Moment = KeyPart<'moment.'>;

/** How one event is shown. */
export interface EventEffects {
  /** How long it holds the table at normal speed. */
  ms: number;
  /** Timed to the animation, which lasts this long. */
  sound?: (seconds: number) => Note[];
  /** Its line in the log's detail, if that is not a plain one. */
  line?: 'routine' | 'none';
  /** In the log, an event is part of the turn under way, unless it opens one or stands apart. */
  turn?: 'opens' | 'apart';
  /** Nothing is told of it until its animation has ended. */
  suspense?: boolean;
  /** Called out across the table: a message, which may name the event's seat, and its other parameters. */
  moment?: { [Of in Moment]: [Of, ...OptionalIfEmpty<Omit<ParamsOf<`moment.${Of}`>, 'name'>>] }[Moment];
  cues?: [seat: number, cue: Cue][];
  /** The message that explains it the first time, if there is one. */
  tip?: KeyPart<'tip.'> | PaymentCode;
}

const STRETCH: Record<Speed, number> = { relaxed: 1.8, normal: 1, fast: 0.4, instant: 0 };

/** In milliseconds. */
export function durationOf({ ms }: EventEffects, speed: Speed): number {
  return ms * STRETCH[speed];
}

// The moments that more than one game has.

export const LAST_ROUND: EventEffects = { ms: 1300, sound: bell, moment: ['lastRound'] };

export function goingOut(seat: number, ms = 1500): EventEffects {
  return { ms, sound: knell, turn: 'apart', moment: ['out'], cues: [[seat, 'lost']] };
}
