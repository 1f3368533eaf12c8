import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch, type Ref } from 'vue';
import type { Action, Order, TableOpening, TableState, TableUpdate } from '../../electron/contract/index.ts';
import { isChoice } from '../../electron/contract/values.ts';
import type { Step } from '../../engine/core/step.ts';
import { PAUSE_MS, useAnswerGuard } from '../app/answer-guard.ts';
import { call } from '../app/api.ts';
import { useSettings } from '../app/settings.ts';
import { extendSummary, startSummary, useGameLog, type SkipSummary } from './game-log.ts';
import type { LoadTable } from './game-ui.ts';
import { useStage } from './stage.ts';

/** One opening of one game. A reply that comes for an earlier visit is dropped. */
type Visit = TableOpening & { gameId: number; gate?: Gate };

/** Sees each answer first, and says whether it is to be played. */
export type Gate = (step: Step) => Promise<boolean>;

const asksSomeone = (state?: TableState): boolean => state?.next === 'choice' || state?.next === 'uncover';

/** The game in play: sends the player's actions, and hands what comes back to the stage. */
export const useLiveGame = defineStore('liveGame', () => {
  const settings = useSettings();
  const stage = useStage();
  const gameLog = useGameLog();
  const guard = useAnswerGuard();

  const visit = shallowRef<Visit>();
  /** The saved state, which the screen may not have caught up with. It is private, since showing it would give results away. */
  const confirmed = shallowRef<TableState>();
  /** The latest state that the screen has caught up with, so it spoils nothing. */
  const reached = shallowRef<TableState>();
  const working = ref(false);
  /** Why the last action failed. Nothing moves by itself until the player tries again. */
  const failure = shallowRef<unknown>();
  const lastSkip = shallowRef<SkipSummary>();
  /** Throws or flips that were clicked for ahead of the table. */
  const queuedGoes = ref(0);
  /** Autoplay leaves a new game's first throw to the player. */
  const hasBegun = ref(false);
  /** The table is being brought up to date for `whenShown`, or waits for its job. */
  const stopped = ref(false);
  const drafts = new Map<string, Ref>();
  let visitCount = 0;
  /** What the player asked for while the table was busy. */
  let waiting: Action | undefined;
  let lastAction: Action = { kind: 'go' };
  let atGate = false;
  let leftPaused: number | undefined;
  /** The seat that the last answer was given for. */
  let lastSeat: number | undefined;

  const needsNobody = computed(() => {
    const next = confirmed.value?.next;
    return (
      next === 'automatic' || (next === 'go' && ((settings.values.autoplay && hasBegun.value) || queuedGoes.value > 0))
    );
  });
  const movesItself = computed(() => needsNobody.value && !stage.held && !stopped.value && !failure.value);
  /** The state on screen, once the table is at rest. Only this can be answered. */
  const shown = computed(() => (working.value || movesItself.value ? undefined : confirmed.value));

  /** True whenever the screen shows the saved state, if only between two batches. */
  const caughtUp = computed(() => Boolean(confirmed.value) && !working.value);

  async function present({ state, frames }: TableUpdate, isCurrent: () => boolean, isOpening = false): Promise<void> {
    confirmed.value = state;
    if (endsRun(state)) queuedGoes.value = 0;
    const played = stage.play(frames);
    const animated = stage.busy;
    if (waiting || stopped.value) stage.finish();
    await played;
    if (!isCurrent()) return;
    reached.value = state;
    stage.view = state.view;
    guardPrompt(state, isOpening && !animated);
  }

  /** Whether the state waits for another person than the one who answered last. */
  function passesTurn({ next, view }: TableState): boolean {
    const isShared = stage.seats.filter(({ computer }) => !computer).length > 1;
    return isShared && next !== 'automatic' && view.mover !== lastSeat;
  }

  /** One's own next throw or flip decides nothing, so it may be pressed for as fast as one likes. */
  function guardPrompt(state: TableState, cameWithScreen = false): void {
    const isForFriend = passesTurn(state);
    if (asksSomeone(state) || (isForFriend && !needsNobody.value))
      guard.shutForPrompt(isForFriend ? PAUSE_MS.nextPerson : PAUSE_MS.samePerson, cameWithScreen);
  }

  /** A run of clicks on Throw or Flip ends at a choice, and at a friend's turn. */
  const endsRun = (state: TableState): boolean => asksSomeone(state) || passesTurn(state);

  /** Runs one job at a time, and then whatever is next. */
  async function work(job: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    const started = visitCount;
    const isCurrent = (): boolean => started === visitCount;
    working.value = true;
    failure.value = undefined;
    try {
      await job(isCurrent);
    } catch (error) {
      if (isCurrent()) failure.value = error;
    }
    if (!isCurrent()) return;
    working.value = false;
    proceed();
  }

  function proceed(): void {
    if (working.value) return;
    const action = waiting ?? (movesItself.value ? { kind: 'go' } : undefined);
    const usesQueuedGo = action && !waiting && confirmed.value?.next === 'go' && queuedGoes.value > 0;
    if (usesQueuedGo) queuedGoes.value--;
    waiting = undefined;
    lastAction = action ?? lastAction;
    if (action) void work((isCurrent) => (action.kind === 'skip' ? skipAhead(isCurrent) : send(action, isCurrent)));
  }

  function request(action: Action): Promise<TableUpdate> {
    return call('play.act', { gameId: visit.value?.gameId ?? 0, revision: confirmed.value?.revision ?? 0, action });
  }

  async function send(action: Action, isCurrent: () => boolean): Promise<void> {
    lastSkip.value = undefined;
    const update = await request(action);
    if (!isCurrent()) return;
    // Only another seat's giving up leaves a question open.
    if (action.kind !== 'quit' || action.seat === reached.value?.view.mover) drafts.clear();
    if (action.kind === 'order') listOrder(action.order);
    await present(update, isCurrent);
  }

  /** An order is listed as soon as it is given, ahead of the moves that follow from it. */
  function listOrder(order: Order): void {
    const state = reached.value;
    if (!state || !isChoice(state.prompt)) return;
    const { seat, question } = state.prompt;
    reached.value = { ...state, orders: state.orders.with(seat, { ...state.orders[seat], [question]: order }) };
  }

  async function skipAhead(isCurrent: () => boolean): Promise<void> {
    if (!confirmed.value) return;
    let summary = startSummary(confirmed.value.view);
    while (!waiting && !stopped.value && (confirmed.value.next === 'automatic' || confirmed.value.next === 'go')) {
      const { state, unseen }: TableUpdate = await request({ kind: 'skip' });
      if (!isCurrent()) return;
      summary = extendSummary(summary, unseen, state.view, stage.ui?.tallies);
      gameLog.addUnseen(unseen);
      confirmed.value = reached.value = state;
      stage.view = state.view;
      if (state.next !== 'end') await until(() => stage.held && !stopped.value).toBe(false);
      if (!isCurrent()) return;
    }
    if (summary.to === summary.from) return;
    guardPrompt(confirmed.value);
    gameLog.add(summary);
    lastSkip.value = summary;
  }

  function leave(): void {
    visitCount++;
    if (visit.value) leftPaused = stage.paused ? visit.value.gameId : undefined;
    waiting = visit.value = confirmed.value = reached.value = failure.value = lastSkip.value = lastSeat = undefined;
    working.value = stopped.value = stage.paused = false;
    queuedGoes.value = 0;
    stage.cutTo(undefined);
  }

  function open(gameId: number, loadTable: LoadTable, gate?: Gate): Promise<void> {
    leave();
    return openTable(() => call('play.open', { gameId }), loadTable, gameId, gate);
  }

  /** Shows a position that belongs to no game in play, such as a drill. The answer goes to `take`, and is not played. */
  function openPosition(
    load: () => Promise<TableOpening>,
    loadTable: LoadTable,
    take: (step: Step) => Promise<void>,
  ): Promise<void> {
    return openTable(load, loadTable, 0, (step) => take(step).then(() => false));
  }

  function openTable(
    load: () => Promise<TableOpening>,
    loadTable: LoadTable,
    gameId: number,
    gate?: Gate,
  ): Promise<void> {
    return work(async (isCurrent) => {
      const opening = await load();
      const ui = await loadTable(opening.state.view.game);
      if (!isCurrent()) return;
      drafts.clear();
      visit.value = { ...opening, gameId, gate };
      stage.ui = ui;
      stage.seats = opening.seats;
      stage.cutTo(opening.state.view, opening.unseen);
      confirmed.value = reached.value = opening.state;
      // A game that is reopened does not run on until the player says so.
      const reopened = opening.state.revision > 0 || gameId === leftPaused;
      hasBegun.value = reopened;
      stage.paused = reopened && needsNobody.value;
      await present(opening, isCurrent, true);
    });
  }

  /** Whether the press under way answers the prompt on screen. During an animation it only finishes that. */
  function takesAnswer(): boolean {
    if (!shown.value) stage.hurry();
    if (!shown.value || atGate || !guard.admits()) return false;
    lastSeat = shown.value.view.mover;
    return true;
  }

  function answer(action: Action): void {
    if (takesAnswer()) interrupt(action);
  }

  /** Says whether the step was taken as the answer. */
  function choose(step: Step): boolean {
    if (!takesAnswer()) return false;
    const gate = visit.value?.gate;
    if (gate) void passGate(gate, step);
    else interrupt({ kind: 'choose', step });
    return true;
  }

  async function passGate(gate: Gate, step: Step): Promise<void> {
    const question = shown.value;
    atGate = true;
    const passes = await gate(step).finally(() => (atGate = false));
    if (passes && shown.value === question) interrupt({ kind: 'choose', step });
  }

  /** One more throw or flip for the same person, as soon as the table wants one. */
  function goAgain(): void {
    if (confirmed.value && !endsRun(confirmed.value)) queuedGoes.value++;
  }

  /** For what may be asked at any moment: skipping and giving up. */
  function interrupt(action: Action): void {
    if (!visit.value) return;
    // The next press may hurry the move that this begins.
    guard.open();
    waiting = action;
    hasBegun.value = true;
    stage.paused = false;
    stage.finish();
    proceed();
  }

  /** A failed answer is asked again. Anything else is sent again. */
  function retry(): void {
    interrupt(lastAction.kind === 'choose' || lastAction.kind === 'order' ? { kind: 'go' } : lastAction);
  }

  /**
   * For whatever acts on the saved game, or asks about it. The screen first shows every step that is saved, and then
   * the table stands still until the job is done. `wasBehind` says that there were steps to show.
   */
  async function whenShown(job: (state: TableState, wasBehind: boolean) => unknown): Promise<void> {
    if (stopped.value || !visit.value) return;
    const [started, wasBehind] = [visitCount, working.value];
    stopped.value = true;
    try {
      stage.finish();
      await until(working).toBe(false);
      if (started === visitCount && reached.value) await job(reached.value, wasBehind);
    } finally {
      if (started === visitCount) stopped.value = false;
    }
  }

  function withdrawOrder(seat: number, question: string): Promise<void> {
    const asked = visit.value;
    return whenShown(async () => {
      const state = await call('play.withdrawOrder', { gameId: asked?.gameId ?? 0, seat, question });
      if (visit.value === asked && !working.value) confirmed.value = reached.value = state;
    });
  }

  /** Part of an answer that is being put together. It lasts as long as its question, which can leave the screen. */
  function draft<Value>(name: string, initial: Value): Ref<Value> {
    if (!drafts.has(name)) drafts.set(name, ref(initial));
    return drafts.get(name) as Ref<Value>;
  }

  watch(movesItself, proceed);
  watch(
    () => settings.values.autoplay,
    () => (hasBegun.value = true),
  );

  return {
    visit,
    reached,
    shown,
    caughtUp,
    failure,
    lastSkip,
    open,
    openPosition,
    leave,
    answer,
    choose,
    goAgain,
    interrupt,
    retry,
    whenShown,
    withdrawOrder,
    draft,
  };
});
