import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch, type Ref } from 'vue';
import type { Action, TableState, TableUpdate } from '../../electron/contract/index.ts';
import type { GameEvent } from '../../engine/core/events.ts';
import { isOver } from '../../electron/contract/values.ts';
import type { Step } from '../../engine/core/step.ts';
import type { Frame } from '../../engine/core/view.ts';
import { PAUSE_MS, useAnswerGuard } from '../app/answer-guard.ts';
import { useSettings } from '../app/settings.ts';
import { countFrames, finalCount } from './count.ts';
import { extendSummary, isOverEvent, startSummary, useGameLog } from './game-log.ts';
import type { LoadTable } from './game-ui.ts';
import * as phases from './phases.ts';
import type { TableSource } from './source.ts';
import { useStage } from './stage.ts';

/** This store runs live play: it sends the player's actions to a `TableSource` and animates the results. */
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
  /** This is true when a player's action or a `whenShown` job is waiting, so animations and skips should end early. */
  const isWanted = computed(() => Boolean(sitting.value?.waiting) || sitting.value?.isStopped);
  /** This is true when the screen shows the source's latest state, even if more automatic moves are about to follow. */
  const caughtUp = computed(() => Boolean(sitting.value) && phase.value !== 'working');
  /** This is the state that the player can answer. It is undefined while moves are being played or animated. */
  const shown = computed(() => (caughtUp.value && !movesItself.value ? sitting.value?.confirmed : undefined));

  function apply<Args extends unknown[]>(
    transition: (table: phases.Table, ...args: Args) => phases.Table,
    ...args: Args
  ): void {
    table.value = transition(table.value, ...args);
  }

  /** Returns a function that stays true until the table is closed or reopened, so stale replies can be dropped. */
  function thisVisit(): () => boolean {
    const { visitNumber } = table.value;
    return () => table.value.visitNumber === visitNumber;
  }

  /** Runs one job, records its error if it fails, and then starts the next action. */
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

  /** Starts the next action, if there is one. `reply` is given if the source has already played the waiting action. */
  function proceed(reply?: TableUpdate): void {
    if (!caughtUp.value || !(sitting.value?.waiting || movesItself.value)) return;
    apply(phases.startWork);
    if (table.value.phase !== 'working') return;
    const { action, sitting: started } = table.value;
    void work(async (isCurrent) => {
      if (action.kind === 'skip' || action.kind === 'playOut') return skipAhead(action, started, isCurrent);
      const update = reply ?? (await started.source.act(action, started.confirmed));
      if (!update || !isCurrent()) return;
      apply(phases.confirm, action, update.state);
      await present(update, isCurrent);
    });
  }

  async function present({ state, frames }: TableUpdate, isCurrent: () => boolean, isOpening = false): Promise<void> {
    const over = frames.find(({ event }) => isOverEvent(event));
    const played = animate(frames.filter((frame) => frame !== over));
    const animated = stage.busy;
    await played;
    if (isCurrent() && state.ending && !stage.count) await conclude(state, over?.event, isCurrent);
    if (!isCurrent()) return;
    apply(phases.catchUp);
    stage.view = state.view;
    guardPrompt(state, isOpening && !animated);
  }

  function animate(frames: Frame[]): Promise<void> {
    const played = stage.play(frames);
    if (isWanted.value) stage.finish();
    return played;
  }

  /** Counts up a game that has just ended, and only then logs its winner. A game that was given up has no count. */
  async function conclude(state: TableState, over: GameEvent | undefined, isCurrent: () => boolean): Promise<void> {
    const isGivenUp = isOver(state.prompt) && state.prompt.ending === 'quit';
    if (!isGivenUp && !settings.reducedMotion) await animate(countFrames(state));
    if (!isCurrent()) return;
    stage.count = finalCount(state, true);
    if (over) gameLog.add(over);
  }

  /** Briefly blocks answers to a question or to another person's turn. One's own next throw is not delayed. */
  function guardPrompt(state: TableState, cameWithScreen = false): void {
    const isForFriend = sitting.value && phases.passesTurn(sitting.value, state);
    if (phases.asksSomeone(state) || (isForFriend && !needsNobody.value))
      guard.shutForPrompt(isForFriend ? PAUSE_MS.nextPerson : PAUSE_MS.samePerson, cameWithScreen);
  }

  /** Sends `first`, and then skips until someone is asked. None of those moves is animated. */
  async function skipAhead(
    first: Action,
    { source, confirmed }: phases.Sitting,
    isCurrent: () => boolean,
  ): Promise<void> {
    let [state, summary] = [confirmed, startSummary(confirmed.view, first.kind === 'playOut')];
    let over: GameEvent | undefined;
    const maySkip = (): boolean => !isWanted.value && (state.next === 'automatic' || state.next === 'go');
    for (let action = first; action.kind !== 'skip' || maySkip(); action = { kind: 'skip' }) {
      const update = await source.act(action, state);
      if (!isCurrent()) return;
      if (!update) break;
      state = update.state;
      summary = extendSummary(summary, update.unseen, state.view, stage.ui?.tallies);
      over = update.unseen.find(isOverEvent);
      gameLog.addUnseen(update.unseen.filter((event) => event !== over));
      apply(phases.jumpTo, state);
      stage.view = state.view;
      if (state.next !== 'end') await until(() => stage.held && !sitting.value?.isStopped).toBe(false);
      if (!isCurrent()) return;
    }
    if (summary.to === summary.from) return;
    guardPrompt(state);
    gameLog.add(summary);
    if (!over) return apply(phases.noteSkip, summary);
    await conclude(state, over, isCurrent);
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
      if (opening.state.ending) stage.count = finalCount(opening.state, false);
      apply(phases.sitDown, source, opening);
      // A reopened game that would move by itself starts paused, so that the player misses nothing.
      stage.paused = Boolean(sitting.value?.hasBegun && needsNobody.value);
      await present(opening, isCurrent, true);
    });
  }

  /** Closes the source but leaves its position on screen, until whatever is shown next replaces it. */
  function close(): void {
    apply(phases.close, stage.paused);
    stage.paused = false;
  }

  function leave(): void {
    close();
    stage.cutTo(undefined);
  }

  /** Returns whether a press counts as an answer. During an animation, a press only finishes the animation. */
  function takesAnswer(): boolean {
    if (!shown.value) stage.hurry();
    if (!shown.value || phase.value === 'offering' || !guard.admits()) return false;
    apply(phases.noteAnswer);
    return true;
  }

  function answer(action: Action): void {
    if (takesAnswer()) send(action);
  }

  /** Returns whether the step was accepted as the player's answer. */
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
    // The guard is lifted so that the player's next press can skip this action's animation.
    guard.open();
    apply(phases.request, action);
    stage.paused = false;
    stage.finish();
    proceed(reply);
  }

  /**
   * Runs `job` once the screen shows every saved move, and holds play until the job is done. Use it for anything that
   * reads or changes the saved game. `wasBehind` tells the job whether the screen had to catch up first.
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

  /** Makes a change that is no move, such as withdrawing a standing order, and shows the state that results. */
  function amend(change: (source: TableSource) => Promise<TableState> | undefined): Promise<void> {
    const isCurrent = thisVisit();
    return whenShown(async () => {
      const state = sitting.value && (await change(sitting.value.source));
      if (!state || !isCurrent() || !caughtUp.value) return;
      apply(phases.jumpTo, state);
      stage.view = state.view;
    });
  }

  /** Returns a ref that holds part of an unfinished answer. The value is kept for as long as the question is open. */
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
    /** Sends an action without waiting for a prompt, since the player may skip or give up at any moment. */
    interrupt: (action: Action) => send(action),
    retry: () => send(phases.actionToRetry(table.value)),
    goAgain: () => apply(phases.queueGo),
    whenShown,
    amend,
    draft,
  };
});
