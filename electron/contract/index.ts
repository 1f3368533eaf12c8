// The contract has the types of the data that the page is sent. The calls themselves are declared in `ipc/`.
export type * from './recovery.ts';
export type * from './training.ts';
export type * from './saved.ts';
export type * from './settings.ts';
export type * from './play.ts';
export type * from './analysis.ts';
export type * from './voyage.ts';

/** A dropped file crosses to the main process in one piece, so a drop is limited to this many bytes. */
export const LARGEST_DROP = 256 * 2 ** 20;

/** The main process sends the page a command when a menu item is chosen, or when something has changed. */
export type Command =
  | 'newGame'
  | 'importRecord'
  | 'backUp'
  | 'restore'
  | 'settings'
  | 'rules'
  | 'keys'
  | 'dataChanged'
  | 'reviewed'
  | 'filesArrived';
