import { promiseTimeout, until } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { ShownLines } from '../../electron/contract/index.ts';
import { isChoice } from '../../electron/contract/values.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import { useGameLog } from '../table/game-log.ts';
import { useSpeech } from '../table/speech.ts';
import { useStage } from '../table/stage.ts';
import { asPiece } from '../ui/art/pieces.ts';
import { formatChance, formatStep } from './format.ts';
import { formatEnding, formatOpening, formatTitle, type Part } from './format-line.ts';

/** A line waits this long, whatever the speed, so that its label, each choice and its ending can be taken in. */
const DWELL_MS = { opening: 1100, choice: 500, ending: 2200 };

/** This store plays the coach's lines on the table, and puts the table back as it was when they are closed. */
export const useLines = defineStore('lines', () => {
  const stage = useStage();
  const gameLog = useGameLog();
  const speech = useSpeech();

  const shown = shallowRef<ShownLines>();
  const parts = computed(() => shown.value?.lines.flatMap((line) => line.ways.map((way) => ({ line, way }))) ?? []);
  /** The table is at this scene of this part, or is on its way there. */
  const place = shallowRef({ part: 0, scene: 0 });
  const part = computed<Part | undefined>(() => parts.value[place.value.part]);
  const scene = computed(() => (stage.busy ? undefined : part.value?.way.scenes[place.value.scene]));
  const playing = ref(false);
  /** A part's ending is told only once the table has reached it. */
  const ended = ref(new Set<number>());
  let before: (Pick<typeof stage, 'view' | 'marks' | 'outlook'> & { log: GameEvent[]; turn: GameEvent[] }) | undefined;
  /** Each command increments this number, so that an older one can tell that it should stop. */
  let command = 0;

  function pause(): number {
    playing.value = false;
    if (shown.value) stage.finish();
    return ++command;
  }

  /** Draws the table at rest: the compared move is marked on it, and its squares are shaded by what is to come. */
  function settle(): void {
    if (!part.value || !shown.value) return;
    const { line, way } = part.value;
    const { view, step: next } = way.scenes[place.value.scene];
    const [isAdvised, isTried] = [line.role === 'advised', line.role === 'tried'];
    const isPlayed = isTried || line.role === 'played';
    const label = formatStep(view.game, line.step);
    const mark = { step: line.step, label, chance: formatChance(line.chance), isAdvised, isPlayed, isTried };
    stage.view = view;
    stage.marks = place.value.scene === 0 ? [mark] : [];
    const { step, owners } = way.scenes.slice(0, place.value.scene + 1).findLast((each) => each.owners) ?? {};
    stage.outlook = step && owners && { step, owners, comparison: before?.outlook?.comparison };
    if (next) return;
    ended.value.add(place.value.part);
    speech.say(formatEnding(part.value));
  }

  function cutTo(partIndex: number, sceneIndex: number): void {
    const isNew = partIndex !== place.value.part || sceneIndex === 0;
    place.value = { part: partIndex, scene: sceneIndex };
    if (!part.value || !shown.value) return;
    const { scenes } = part.value.way;
    const events = scenes.slice(0, sceneIndex).flatMap(({ frames }) => frames.map(({ event }) => event));
    stage.cutTo(scenes[sceneIndex].view, [...(before?.turn ?? []), ...events]);
    if (isNew) speech.say(formatOpening(part.value, shown.value.seat));
    settle();
  }

  /** The second of two ways begins where it parts from the first. */
  function firstSceneOf(partIndex: number): number {
    const { line, way } = parts.value[partIndex];
    return way === line.ways[0] ? 0 : (way.fork?.after ?? 0);
  }

  /** Shows the next step, or else the next part. Returns false if there is neither. */
  async function advance(): Promise<boolean> {
    const from = place.value;
    const { step, frames = [] } = part.value?.way.scenes[from.scene] ?? {};
    if (!step) {
      if (from.part + 1 >= parts.value.length) return false;
      cutTo(from.part + 1, firstSceneOf(from.part + 1));
      return true;
    }
    const to = (place.value = { part: from.part, scene: from.scene + 1 });
    stage.marks = [];
    await stage.play(frames);
    if (place.value === to && !stage.busy) settle();
    return true;
  }

  function dwellMs(): number {
    if (!scene.value?.step) return DWELL_MS.ending;
    if (place.value.scene === firstSceneOf(place.value.part)) return DWELL_MS.opening;
    return isChoice(scene.value.prompt) ? DWELL_MS.choice : 0;
  }

  const isAtLast = (): boolean =>
    place.value.part === parts.value.length - 1 && !part.value?.way.scenes[place.value.scene].step;

  /** Plays on to the end of the last part: from the start of a part if one is given, and otherwise from here. */
  async function play(from = isAtLast() ? 0 : undefined): Promise<void> {
    const mine = pause();
    if (from !== undefined) cutTo(from, firstSceneOf(from));
    playing.value = true;
    while (mine === command && !isAtLast()) {
      await promiseTimeout(dwellMs());
      await until(() => stage.held && mine === command).toBe(false);
      if (mine === command) await advance();
    }
    if (mine === command) playing.value = false;
  }

  function back(): void {
    pause();
    const { part: at, scene: reached } = place.value;
    if (reached > firstSceneOf(at)) cutTo(at, reached - 1);
    else if (at > 0) cutTo(at - 1, parts.value[at - 1].way.scenes.length - 1);
  }

  async function forward(): Promise<void> {
    pause();
    await advance();
  }

  function close(): void {
    pause();
    if (!before) return;
    [shown.value, place.value] = [undefined, { part: 0, scene: 0 }];
    stage.cutTo(before.view, before.log);
    [stage.marks, stage.outlook, before] = [before.marks, before.outlook, undefined];
  }

  /** Lines that arrive after `close` are dropped, since the table has moved on. */
  async function open(load: () => Promise<ShownLines>): Promise<void> {
    close();
    const mine = command;
    const lines = await load();
    if (mine !== command) return;
    const log = gameLog.entries.toReversed().flatMap(({ events }) => events);
    before = { view: stage.view, marks: stage.marks, outlook: stage.outlook, log, turn: gameLog.turn };
    [shown.value, ended.value] = [lines, new Set()];
    void play(0);
  }

  const toggle = (): unknown => (playing.value ? pause() : play());

  /** These are the props that make a `TableShell` show the line. */
  const table = computed(() => {
    if (!part.value) return undefined;
    const { line } = part.value;
    const { preview, prompt } = scene.value ?? {};
    const imagined = { label: formatTitle(line, asPiece), isAdvised: line.role === 'advised' };
    return { imagined, preview, asked: prompt && isChoice(prompt) ? prompt.seat : undefined };
  });

  return { shown, table, parts, place, playing, ended, open, close, play, toggle, back, forward };
});
