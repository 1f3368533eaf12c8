import type { Action, TableOpening, TableState, TableUpdate } from '../../electron/contract/index.ts';
import type { Step } from '../../engine/core/step.ts';
import { call } from '../app/api.ts';

/** A source gives the table a position, and decides what the player's actions do to it. */
export interface TableSource {
  /** Only a saved game has an id. */
  gameId?: number;
  open(): Promise<TableOpening>;
  /** Plays an action and returns the result, or undefined if the position stays as it is. */
  act(action: Action, state: TableState): Promise<TableUpdate | undefined>;
  /**
   * Returns whether a chosen step may be played, before `act` is called. The question stays on screen until then. A
   * source without this method accepts a step by returning an update from `act`.
   */
  allows?(step: Step): Promise<boolean>;
  withdrawOrder?(seat: number, question: string): Promise<TableState>;
  switchCover?(isOn: boolean): Promise<TableState>;
}

/** Returns a source whose actions the main process plays and saves. `allows` lets the coach warn of a blunder first. */
export function savedGame(gameId: number, allows: TableSource['allows'] = () => Promise.resolve(true)): TableSource {
  return {
    gameId,
    allows,
    open: () => call('play.open', { gameId }),
    act: (action, { revision }) => call('play.act', { gameId, revision, action }),
    withdrawOrder: (seat, question) => call('play.withdrawOrder', { gameId, seat, question }),
    switchCover: (isOn) => call('play.switchCover', { gameId, isOn }),
  };
}
