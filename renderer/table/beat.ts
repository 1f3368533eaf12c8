import type { Speed } from '../../electron/contract.ts';
import type { Note } from '../sound/synth.ts';

/** How one event is shown. */
export interface Beat {
  /** How long it holds the table at normal speed. */
  ms: number;
  /** Timed to the animation, which lasts this long. */
  sound?: (seconds: number) => Note[];
  /** Its line in the log, if that is not a plain one. */
  line?: 'routine' | 'none';
  /** The message under `tip` that explains it the first time. */
  tip?: string;
}

const STRETCH: Record<Speed, number> = { relaxed: 1.8, normal: 1, fast: 0.4, instant: 0 };

/** In milliseconds. */
export function durationOf({ ms }: Beat, speed: Speed): number {
  return ms * STRETCH[speed];
}
