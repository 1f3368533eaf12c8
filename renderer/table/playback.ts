import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { PlaybackOpening, Scene } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import type { LoadTable } from './game-ui.ts';
import { useStage } from './stage.ts';

/** This store replays a saved game, with the same stage that animates live play. */
export const usePlayback = defineStore('playback', () => {
  const stage = useStage();
  const opening = shallowRef<PlaybackOpening>();
  /** This is the number of the game's steps that have been shown. */
  const step = ref(0);
  const playing = ref(false);
  /** This seat is drawn at the bottom of the table. */
  const nearest = ref(0);
  /** This holds the error if the game could not be opened. */
  const failure = shallowRef<unknown>();
  let gameId = 0;
  /** Each playback command increments this number, so that an older command can tell that it should stop. */
  let command = 0;

  let latest: { step: number; scene: Promise<Scene> } | undefined;

  /** The latest scene is cached, so that the table and the coach's panel share one request for it. */
  function sceneAt(at: number): Promise<Scene> {
    if (latest?.step !== at) latest = { step: at, scene: call('playback.scene', { gameId, step: at }) };
    return latest.scene;
  }

  function stop(): number {
    playing.value = false;
    stage.finish();
    return ++command;
  }

  async function seek(wanted: number): Promise<void> {
    if (!opening.value) return;
    const mine = stop();
    step.value = Math.min(Math.max(0, wanted), opening.value.stepCount);
    const { view, past } = await sceneAt(step.value);
    if (mine === command) stage.cutTo(view, past);
  }

  /** Animates the next step. Returns false if there was none, or if a newer command has taken over. */
  async function showStep(mine: number): Promise<boolean> {
    if (step.value === opening.value?.stepCount) return false;
    const frames = await call('playback.frames', { gameId, step: step.value });
    if (mine !== command) return false;
    step.value++;
    await stage.play(frames);
    return mine === command;
  }

  async function forward(): Promise<void> {
    if (opening.value) await showStep(stop());
  }

  async function toggle(): Promise<void> {
    if (!opening.value) return;
    if (playing.value) return void stop();
    if (step.value === opening.value?.stepCount) await seek(0);
    const mine = stop();
    playing.value = true;
    while (await showStep(mine));
    if (mine === command) playing.value = false;
  }

  function close(): void {
    stop();
    opening.value = failure.value = latest = undefined;
    stage.cutTo(undefined);
  }

  async function open(id: number, loadTable: LoadTable, at: number): Promise<void> {
    close();
    const mine = command;
    gameId = id;
    const opened = await call('playback.open', { gameId }).catch((error: unknown) => {
      if (mine === command) failure.value = error;
    });
    if (!opened) return;
    const ui = await loadTable(opened.game);
    if (mine !== command) return;
    opening.value = opened;
    stage.ui = ui;
    stage.seats = opened.seats;
    await seek(at);
  }

  return { opening, step, playing, nearest, failure, open, close, sceneAt, seek, forward, toggle };
});
