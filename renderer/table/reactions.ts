import { useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { MessageKey } from '../../engine/core/messages.ts';
import type { Finish } from '../../engine/core/prompt.ts';
import { hasMessage } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import type { Mood } from '../ui/art/shapes.ts';
import type { Cue } from './effects.ts';
import { useLiveGame } from './live-game.ts';
import { useStage, type Motion } from './stage.ts';

type Line = Extract<MessageKey, `says.${string}`>;

interface Remark {
  seat: number;
  message: Line;
  mood?: Mood;
}

const MOODS: Partial<Record<Cue, Mood>> = {
  smile: 'glad',
  glad: 'glad',
  buysOut: 'glad',
  won: 'glad',
  wince: 'glum',
  stung: 'glum',
  envy: 'glum',
  jailed: 'glum',
  boughtOut: 'glum',
  lost: 'glum',
};
const MOOD_MS = 1400;
const REMARK_MS = 3000;
/** After a remark, the characters stay silent for this many rounds. The wait is shorter for an event with a banner. */
const QUIET_ROUNDS = { usually: 7, atMoment: 2 };
const LINES_REMEMBERED = 500;

/** This store holds the moods and remarks of the computer characters. */
export const useReactions = defineStore('reactions', () => {
  const stage = useStage();
  const live = useLiveGame();
  const settings = useSettings();
  const moods = shallowRef<Partial<Record<number, Mood>>>({});
  const remark = shallowRef<Remark>();
  const calm = useTimeoutFn(() => (moods.value = {}), MOOD_MS, { immediate: false });
  const hush = useTimeoutFn(() => (remark.value = undefined), REMARK_MS, { immediate: false });
  let spokeInRound = -Infinity;

  /** Picks a line that has not yet been said in this game, and records it as said. */
  function takeLine(seat: number, cue: Cue): Remark | undefined {
    const [gameId, character] = [live.visit?.gameId, stage.seats[seat].computer];
    const { talk, linesSaid } = settings.values;
    if (!gameId || !character || !talk || cue === 'smile' || cue === 'wince') return undefined;
    const group = `says.${character}.${cue}` as const;
    const lines: Line[] = [];
    while (hasMessage(`${group}.${lines.length}`)) lines.push(`${group}.${lines.length}`);
    const fresh = lines.filter((line) => !linesSaid.includes(`${gameId} ${line}`));
    const message = fresh.at(gameId % fresh.length);
    if (message) void settings.change({ linesSaid: [...linesSaid, `${gameId} ${message}`].slice(-LINES_REMEMBERED) });
    return message ? { seat, message, mood: MOODS[cue] } : undefined;
  }

  function firstToSpeak(cues: [number, Cue][]): Remark | undefined {
    for (const [seat, cue] of cues) {
      const line = takeLine(seat, cue);
      if (line) return line;
    }
    return undefined;
  }

  function react({ cues, moment }: Motion): void {
    if (!cues || !stage.view) return;
    moods.value = Object.fromEntries(cues.map(([seat, cue]) => [seat, MOODS[cue]]));
    calm.start();
    const isTooSoon = stage.view.round - spokeInRound < QUIET_ROUNDS[moment ? 'atMoment' : 'usually'];
    // A table with more than four seats has no room for a speech bubble, so nobody speaks there.
    const line = isTooSoon || stage.seats.length > 4 ? undefined : firstToSpeak(cues);
    if (!line) return;
    [remark.value, spokeInRound] = [line, stage.view.round];
    hush.start();
  }

  /** Returns a closing remark from the best-placed character that has one. A draw gets no remark. */
  function lastWord({ winner, ranking }: Finish): Remark | undefined {
    remark.value = undefined;
    return winner === null ? undefined : firstToSpeak(ranking.map((seat) => [seat, seat === winner ? 'won' : 'lost']));
  }

  watch(
    () => stage.seats,
    () => ([remark.value, moods.value, spokeInRound] = [undefined, {}, -Infinity]),
    { flush: 'sync' },
  );
  watch(
    () => stage.motion,
    (motion) => motion && react(motion),
    { immediate: true },
  );

  return { moods, remark, lastWord };
});
