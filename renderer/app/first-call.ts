import { call } from './api.ts';

/** This call is made before the rest of the page's script runs, so that the main process works on it meanwhile. */
export const firstCall = call('app.boot');
