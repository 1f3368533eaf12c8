import type { Action, TableOpening, TableState, TableUpdate } from '../../electron/contract/index.ts';
import type { Step } from '../../engine/core/step.ts';
import { call } from '../app/api.ts';

/** A source gives the table a position, and decides what the player's actions do to it. */
export interface TableSource {
  /** Only a saved game has an id. */
  gameId?: number;
  open(): Promise<TableOpening>;
  /** The source returns what the action led to, or nothing if the position stays as it is. */
  act(action: Action, state: TableState): Promise<TableUpdate | undefined>;
  /**
   * A chosen step's question stays on screen until the step is known to be played. A source that has `allows` says so
   * here, before it acts. Any other source says so by returning an update.
   */
  allows?(step: Step): Promise<boolean>;
  withdrawOrder?(seat: number, question: string): Promise<TableState>;
}

/** The main process plays and saves each action of a game. `allows` lets the coach warn of a blunder first. */
export function savedGame(gameId: number, allows: TableSource['allows'] = () => Promise.resolve(true)): TableSource {
  return {
    gameId,
    allows,
    open: () => call('play.open', { gameId }),
    act: (action, { revision }) => call('play.act', { gameId, revision, action }),
    withdrawOrder: (seat, question) => call('play.withdrawOrder', { gameId, seat, question }),
  };
}
