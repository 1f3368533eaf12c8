import type { Speed } from '../../electron/contract/index.ts';
import type { KeyPart, OptionalIfEmpty, ParamsOf } from '../../engine/core/messages.ts';
import type { PaymentCode } from '../../engine/core/events.ts';
import { bell, knell, type Note } from '../ui/sound/instruments.ts';

/** A cue is how a computer character reacts to an event. All cues but `smile` and `wince` also have spoken lines. */
export type Cue =
  | 'hello'
  | 'smile'
  | 'glad'
  | 'wince'
  | 'stung'
  | 'envy'
  | 'jailed'
  | 'stake'
  | 'buysOut'
  | 'boughtOut'
  | 'won'
  | 'lost';

type Moment = KeyPart<'moment.'>;

export interface EventEffects {
  /** The event's animation lasts this many milliseconds at normal speed. */
  ms: number;
  /** This returns the event's sound, timed to fit an animation of the given length. */
  sound?: (seconds: number) => Note[];
  /** An event marked `none` gets no line of its own in the log, and is not announced to screen readers. */
  line?: 'none';
  /** The log groups an event with the current turn, unless the event `opens` a new turn or stands `apart` from any. */
  turn?: 'opens' | 'apart';
  /** An event with suspense is not logged or announced until its animation has ended. */
  suspense?: boolean;
  /** A moment is a banner across the table, given as a message and its parameters. The player's name is filled in. */
  moment?: { [Of in Moment]: [Of, ...OptionalIfEmpty<Omit<ParamsOf<`moment.${Of}`>, 'name'>>] }[Moment];
  cues?: [seat: number, cue: Cue][];
  /** This names the tip that explains the event the first time the player sees it. */
  tip?: KeyPart<'tip.'> | PaymentCode;
}

const STRETCH: Record<Speed, number> = { relaxed: 1.8, normal: 1, fast: 0.4, instant: 0 };

/** Returns the length of an event's animation in milliseconds. */
export function durationOf({ ms }: EventEffects, speed: Speed): number {
  return ms * STRETCH[speed];
}

// The effects below are shared by several games.

export const LAST_ROUND: EventEffects = { ms: 1300, sound: bell, moment: ['lastRound'] };

export function goingOut(seat: number, ms = 1500): EventEffects {
  return { ms, sound: knell, turn: 'apart', moment: ['out'], cues: [[seat, 'lost']] };
}
