import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch, type Ref } from 'vue';
import type { Action, TableState, TableUpdate } from '../../electron/contract/index.ts';
import type { Step } from '../../engine/core/step.ts';
import { PAUSE_MS, useAnswerGuard } from '../app/answer-guard.ts';
import { useSettings } from '../app/settings.ts';
import { extendSummary, startSummary, useGameLog } from './game-log.ts';
import type { LoadTable } from './game-ui.ts';
import * as phases from './phases.ts';
import type { TableSource } from './source.ts';
import { useStage } from './stage.ts';

/** This store shows a source's position, sends it the player's actions, and hands what comes back to the stage. */
export const useLiveGame = defineStore('liveGame', () => {
  const settings = useSettings();
  const stage = useStage();
  const gameLog = useGameLog();
  const guard = useAnswerGuard();

  const table = shallowRef(phases.CLOSED);
  const sitting = computed(() => table.value.sitting);
  const phase = computed(() => table.value.phase);
  const needsNobody = computed(() => sitting.value && phases.needsNobody(sitting.value, settings.values.autoplay));
  const movesItself = computed(
    () => needsNobody.value && !stage.held && !sitting.value?.isStopped && !phases.failureOf(table.value),
  );
  /** An action or a job is waiting for the table, so the work under way is cut short. */
  const isWanted = computed(() => Boolean(sitting.value?.waiting) || sitting.value?.isStopped);
  /** The screen shows the source's latest state, if only between two batches of frames. */
  const caughtUp = computed(() => Boolean(sitting.value) && phase.value !== 'working');
  /** A state is shown once the table is at rest, and only then can it be answered. */
  const shown = computed(() => (caughtUp.value && !movesItself.value ? sitting.value?.confirmed : undefined));

  function apply<Args extends unknown[]>(
    transition: (table: phases.Table, ...args: Args) => phases.Table,
    ...args: Args
  ): void {
    table.value = transition(table.value, ...args);
  }

  /** The check that this returns fails once the table has been left or opened again. */
  function thisVisit(): () => boolean {
    const { visitNumber } = table.value;
    return () => table.value.visitNumber === visitNumber;
  }

  /** The table runs one job at a time, and then goes on to whatever is next. */
  async function work(job: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    const isCurrent = thisVisit();
    try {
      await job(isCurrent);
    } catch (error) {
      if (isCurrent()) apply(phases.fail, error);
    }
    if (!isCurrent()) return;
    apply(phases.finishWork);
    proceed();
  }

  /** `reply` is given if the source has already played the action that is waiting. */
  function proceed(reply?: TableUpdate): void {
    if (!caughtUp.value || !(sitting.value?.waiting || movesItself.value)) return;
    apply(phases.startWork);
    if (table.value.phase !== 'working') return;
    const { action, sitting: started } = table.value;
    void work(async (isCurrent) => {
      if (action.kind === 'skip') return skipAhead(started, isCurrent);
      const update = reply ?? (await started.source.act(action, started.confirmed));
      if (!update || !isCurrent()) return;
      apply(phases.confirm, action, update.state);
      await present(update, isCurrent);
    });
  }

  async function present({ state, frames }: TableUpdate, isCurrent: () => boolean, isOpening = false): Promise<void> {
    const played = stage.play(frames);
    const animated = stage.busy;
    if (isWanted.value) stage.finish();
    await played;
    if (!isCurrent()) return;
    apply(phases.catchUp);
    stage.view = state.view;
    guardPrompt(state, isOpening && !animated);
  }

  /** One's own next throw or flip decides nothing, so it may be pressed for as fast as one likes. */
  function guardPrompt(state: TableState, cameWithScreen = false): void {
    const isForFriend = sitting.value && phases.passesTurn(sitting.value, state);
    if (phases.asksSomeone(state) || (isForFriend && !needsNobody.value))
      guard.shutForPrompt(isForFriend ? PAUSE_MS.nextPerson : PAUSE_MS.samePerson, cameWithScreen);
  }

  async function skipAhead({ source, confirmed }: phases.Sitting, isCurrent: () => boolean): Promise<void> {
    let [state, summary] = [confirmed, startSummary(confirmed.view)];
    while (!isWanted.value && (state.next === 'automatic' || state.next === 'go')) {
      const update = await source.act({ kind: 'skip' }, state);
      if (!isCurrent()) return;
      if (!update) break;
      state = update.state;
      summary = extendSummary(summary, update.unseen, state.view, stage.ui?.tallies);
      gameLog.addUnseen(update.unseen);
      apply(phases.jumpTo, state);
      stage.view = state.view;
      if (state.next !== 'end') await until(() => stage.held && !sitting.value?.isStopped).toBe(false);
      if (!isCurrent()) return;
    }
    if (summary.to === summary.from) return;
    guardPrompt(state);
    gameLog.add(summary);
    apply(phases.noteSkip, summary);
  }

  function open(source: TableSource, loadTable: LoadTable): Promise<void> {
    apply(phases.startOpening);
    return work(async (isCurrent) => {
      const opening = await source.open();
      const ui = await loadTable(opening.state.view.game);
      if (!isCurrent()) return;
      stage.ui = ui;
      stage.seats = opening.seats;
      stage.cutTo(opening.state.view, opening.unseen);
      apply(phases.sitDown, source, opening);
      // A game that is reopened does not run on until the player says so.
      stage.paused = Boolean(sitting.value?.hasBegun && needsNobody.value);
      await present(opening, isCurrent, true);
    });
  }

  /** Closing lets go of the source, but leaves its position on the stage for whatever is shown next to replace. */
  function close(): void {
    apply(phases.close, stage.paused);
    stage.paused = false;
  }

  function leave(): void {
    close();
    stage.cutTo(undefined);
  }

  /** A press answers only a prompt that is on screen. During an animation it finishes the animation instead. */
  function takesAnswer(): boolean {
    if (!shown.value) stage.hurry();
    if (!shown.value || phase.value === 'offering' || !guard.admits()) return false;
    apply(phases.noteAnswer);
    return true;
  }

  function answer(action: Action): void {
    if (takesAnswer()) send(action);
  }

  /** The result says whether the step was taken as the answer. */
  function choose(step: Step): boolean {
    if (!takesAnswer() || !sitting.value) return false;
    void offer(sitting.value, step);
    return true;
  }

  async function offer({ source, confirmed }: phases.Sitting, step: Step): Promise<void> {
    const [action, isCurrent] = [{ kind: 'choose', step } as const, thisVisit()];
    apply(phases.startOffer);
    const reply = await (source.allows?.(step) ?? source.act(action, confirmed)).finally(() => {
      if (isCurrent()) apply(phases.endOffer);
    });
    if (reply && isCurrent() && shown.value === confirmed) send(action, reply === true ? undefined : reply);
  }

  function send(action: Action, reply?: TableUpdate): void {
    if (!sitting.value) return;
    // The next press may hurry the move that this action begins.
    guard.open();
    apply(phases.request, action);
    stage.paused = false;
    stage.finish();
    proceed(reply);
  }

  /**
   * Whatever acts on the saved game, or asks about it, runs as a job here. The screen first shows every saved step, and
   * then the table stands still until the job is done. `wasBehind` says that there were steps to show.
   */
  async function whenShown(job: (state: TableState, wasBehind: boolean) => unknown): Promise<void> {
    if (!sitting.value || sitting.value.isStopped) return;
    const [isCurrent, wasBehind] = [thisVisit(), !caughtUp.value];
    apply(phases.stop);
    try {
      stage.finish();
      await until(phase).not.toBe('working');
      if (isCurrent()) await job(sitting.value.reached, wasBehind);
    } finally {
      if (isCurrent()) apply(phases.resume);
    }
  }

  function withdrawOrder(seat: number, question: string): Promise<void> {
    const isCurrent = thisVisit();
    return whenShown(async () => {
      const state = await sitting.value?.source.withdrawOrder?.(seat, question);
      if (state && isCurrent() && caughtUp.value) apply(phases.jumpTo, state);
    });
  }

  /** A draft is part of an answer that is being put together, and it lasts as long as its question. */
  function draft<Value>(name: string, initial: Value): Ref<Value> {
    const drafts = sitting.value?.drafts ?? new Map<string, Ref>();
    if (!drafts.has(name)) drafts.set(name, ref(initial));
    return drafts.get(name) as Ref<Value>;
  }

  watch(movesItself, () => proceed());
  watch(
    () => settings.values.autoplay,
    () => apply(phases.begin),
  );

  return {
    phase,
    visit: computed(() => phases.onScreen(table.value)?.visit),
    reached: computed(() => phases.onScreen(table.value)?.reached),
    shown,
    caughtUp,
    failure: computed(() => (table.value.phase === 'unopened' ? table.value : phases.failureOf(table.value))?.error),
    lastSkip: computed(() => sitting.value?.lastSkip),
    open,
    close,
    leave,
    answer,
    choose,
    /** Skipping and giving up may be asked for at any moment, so they do not wait for a prompt. */
    interrupt: (action: Action) => send(action),
    retry: () => send(phases.actionToRetry(table.value)),
    goAgain: () => apply(phases.queueGo),
    whenShown,
    withdrawOrder,
    draft,
  };
});
