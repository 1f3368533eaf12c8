import type { Handlers } from '../contract/index.ts';
import type { AppState } from '../shell/app-state.ts';
import { appHandlers } from './app.ts';
import { fileHandlers } from './files.ts';
import { tableHandlers } from './play.ts';
import { dataHandlers } from './recovery.ts';
import { reviewHandlers } from './review.ts';
import { libraryHandlers } from './saved.ts';
import { learningHandlers } from './training.ts';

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
