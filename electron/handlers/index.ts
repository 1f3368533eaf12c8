import type { AppState } from '../app-state.ts';
import type { Handlers } from '../contract.ts';
import { appHandlers } from './app.ts';
import { dataHandlers } from './data.ts';
import { fileHandlers } from './files.ts';
import { learningHandlers } from './learning.ts';
import { libraryHandlers } from './library.ts';
import { reviewHandlers } from './review.ts';
import { tableHandlers } from './table.ts';

/** What each call of the contract does. The compiler checks that none is missing. */
export function createHandlers(state: AppState): Handlers {
  return {
    ...appHandlers(state),
    ...dataHandlers(state),
    ...libraryHandlers(state),
    ...tableHandlers(state),
    ...reviewHandlers(state),
    ...learningHandlers(state),
    ...fileHandlers(state),
  };
}
