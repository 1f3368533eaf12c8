// This file defines the table's state and the pure functions that change it. The side effects are in live-game.ts.
import type { Ref } from 'vue';
import type { Action, TableOpening, TableState } from '../../electron/contract/index.ts';
import { isChoice } from '../../electron/contract/values.ts';
import type { SkipSummary } from './game-log.ts';
import type { TableSource } from './source.ts';

/** A sitting is the state that the table keeps while one game or drill is open. */
export interface Sitting {
  source: TableSource;
  visit: TableOpening & { gameId?: number };
  /** This is the source's latest state. It can be ahead of the animation, so showing it would give results away. */
  confirmed: TableState;
  /** This is the latest state whose animation has finished, so it is safe to show. */
  reached: TableState;
  /** The player asked for this action, and it is sent as soon as the table is free. */
  waiting?: Action;
  /** The player has clicked for this many throws or flips ahead of the table. */
  queuedGoes: number;
  /** Autoplay waits until this is true, so that the player makes the first throw of a new game. */
  hasBegun: boolean;
  /** While this is true, automatic play is held so that other code can read or change the saved game. */
  isStopped: boolean;
  /** The last answer was given for this seat. */
  lastSeat?: number;
  lastSkip?: SkipSummary;
  /** The parts of an unfinished answer are kept here, because their question can leave the screen and come back. */
  drafts: Map<string, Ref>;
}

interface Failure {
  action: Action;
  error: unknown;
}

type Phase =
  | { phase: 'closed'; sitting?: never }
  /** The previous position stays on screen until the new one has come. */
  | { phase: 'opening'; sitting?: never; previous?: Sitting }
  | { phase: 'unopened'; sitting?: never; error: unknown }
  | { phase: 'resting'; sitting: Sitting }
  /** The chosen step is being checked by the source. The question stays on screen, but accepts no second answer. */
  | { phase: 'offering'; sitting: Sitting; failure?: Failure }
  /** An action is being sent, or its frames are being shown. */
  | { phase: 'working'; sitting: Sitting; action: Action }
  /** An action has failed, and automatic play is held until the player tries again. */
  | { phase: 'failed'; sitting: Sitting; failure: Failure };

export type Table = Phase & {
  /** This number rises whenever the table opens or closes, so that a reply meant for an earlier game can be dropped. */
  visitNumber: number;
  /** This is the id of the game that the player last left, if it was paused at the time. */
  leftPaused?: number;
};

export const CLOSED: Table = { phase: 'closed', visitNumber: 0 };
const GO: Action = { kind: 'go' };

export const asksSomeone = ({ next }: TableState): boolean => next === 'choice' || next === 'uncover';

/** Returns whether the game now waits for a different person from the one who answered last. */
export function passesTurn({ visit, lastSeat }: Sitting, { next, view }: TableState): boolean {
  const isShared = visit.seats.filter(({ computer }) => !computer).length > 1;
  return isShared && next !== 'automatic' && view.mover !== lastSeat;
}

/** Queued clicks on Throw or Flip are dropped when the game asks a question or the turn passes to another person. */
const endsRun = (sitting: Sitting, state: TableState): boolean => asksSomeone(state) || passesTurn(sitting, state);

export function needsNobody({ confirmed: { next, guide }, hasBegun, queuedGoes }: Sitting, autoplay: boolean): boolean {
  return next === 'automatic' || (next === 'go' && !guide && ((autoplay && hasBegun) || queuedGoes > 0));
}

export const onScreen = (table: Table): Sitting | undefined =>
  table.phase === 'opening' ? table.previous : table.sitting;

export const failureOf = (table: Table): Failure | undefined => ('failure' in table ? table.failure : undefined);

/** Returns the failed action to send again. A failed answer is replaced by `GO`, so its question is asked again. */
export function actionToRetry(table: Table): Action {
  const action = failureOf(table)?.action ?? GO;
  return action.kind === 'choose' || action.kind === 'order' ? GO : action;
}

// The functions below change the phase. Each returns the table unchanged in a phase that it does not apply to.

const enter = ({ visitNumber, leftPaused }: Table, phase: Phase): Table => ({ visitNumber, leftPaused, ...phase });

export function close(table: Table, isPaused: boolean): Table {
  const pausedGame = isPaused ? table.sitting?.source.gameId : undefined;
  const leftPaused = table.sitting ? pausedGame : table.leftPaused;
  return { phase: 'closed', visitNumber: table.visitNumber + 1, leftPaused };
}

export function startOpening(table: Table): Table {
  return { ...enter(table, { phase: 'opening', previous: onScreen(table) }), visitNumber: table.visitNumber + 1 };
}

/** A newly opened game starts in the `working` phase, because its opening may have frames to animate. */
export function sitDown(table: Table, source: TableSource, opening: TableOpening): Table {
  if (table.phase !== 'opening') return table;
  const [{ gameId }, { state }] = [source, opening];
  const sitting: Sitting = {
    source,
    visit: { ...opening, gameId },
    confirmed: state,
    reached: state,
    queuedGoes: 0,
    hasBegun: gameId !== undefined && (state.revision > 0 || gameId === table.leftPaused),
    isStopped: false,
    lastSeat: table.previous?.lastSeat,
    drafts: new Map(),
  };
  return enter(table, { phase: 'working', sitting, action: GO });
}

/** Starts the player's waiting action, or `GO` if no action is waiting. */
export function startWork(table: Table): Table {
  if (!table.sitting || table.phase === 'working') return table;
  const { waiting, confirmed, queuedGoes, lastSkip } = table.sitting;
  const action = waiting ?? GO;
  const sitting = {
    ...table.sitting,
    waiting: undefined,
    queuedGoes: !waiting && confirmed.next === 'go' ? Math.max(0, queuedGoes - 1) : queuedGoes,
    lastSkip: action.kind === 'skip' ? lastSkip : undefined,
  };
  return enter(table, { phase: 'working', sitting, action });
}

export function finishWork(table: Table): Table {
  return table.phase === 'working' ? enter(table, { phase: 'resting', sitting: table.sitting }) : table;
}

export function fail(table: Table, error: unknown): Table {
  if (table.phase === 'opening') return enter(table, { phase: 'unopened', error });
  if (table.phase !== 'working') return table;
  return enter(table, { phase: 'failed', sitting: table.sitting, failure: { action: table.action, error } });
}

export function startOffer(table: Table): Table {
  if (table.phase !== 'resting' && table.phase !== 'failed') return table;
  return enter(table, { phase: 'offering', sitting: table.sitting, failure: failureOf(table) });
}

export function endOffer(table: Table): Table {
  if (table.phase !== 'offering') return table;
  const { sitting, failure } = table;
  return enter(table, failure ? { phase: 'failed', sitting, failure } : { phase: 'resting', sitting });
}

// The functions below update the sitting, if there is one, and leave the phase unchanged.

function amending<Args extends unknown[]>(change: (sitting: Sitting, ...args: Args) => Partial<Sitting>) {
  return (table: Table, ...args: Args): Table =>
    table.sitting ? { ...table, sitting: { ...table.sitting, ...change(table.sitting, ...args) } } : table;
}

export const request = amending((_, waiting: Action) => ({ waiting, hasBegun: true }));
export const begin = amending(() => ({ hasBegun: true }));
export const noteAnswer = amending(({ confirmed }) => ({ lastSeat: confirmed.view.mover }));
export const queueGo = amending((sitting) =>
  endsRun(sitting, sitting.confirmed) ? {} : { queuedGoes: sitting.queuedGoes + 1 },
);
export const stop = amending(() => ({ isStopped: true }));
export const resume = amending(() => ({ isStopped: false }));
export const catchUp = amending(({ confirmed }) => ({ reached: confirmed }));
export const jumpTo = amending((_, state: TableState) => ({ confirmed: state, reached: state }));
export const noteSkip = amending((_, lastSkip: SkipSummary) => ({ lastSkip }));

/** Records the state after an action that the source has played but the screen has not yet shown. */
export const confirm = amending((sitting, action: Action, state: TableState) => ({
  confirmed: state,
  reached: withOrder(sitting.reached, action),
  queuedGoes: endsRun(sitting, state) ? 0 : sitting.queuedGoes,
  // Every action closes the open question and clears its drafts, except when a different player gives up.
  drafts: action.kind === 'quit' && action.seat !== sitting.reached.view.mover ? sitting.drafts : new Map(),
}));

/** Adds a new standing order to the state on screen at once, without waiting for the resulting moves to be animated. */
function withOrder(state: TableState, action: Action): TableState {
  if (action.kind !== 'order' || !isChoice(state.prompt)) return state;
  const { seat, question } = state.prompt;
  return { ...state, orders: state.orders.with(seat, { ...state.orders[seat], [question]: action.order }) };
}
