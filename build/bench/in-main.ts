import type { ElectronApplication } from '@playwright/test';
import type * as Electron from 'electron';

/**
 * Runs a function in the main process, between two of its tasks. Playwright's own `evaluate` interrupts whatever is
 * running there, and then sometimes loses its result to the garbage collector.
 */
export function inMain<Result, Argument>(
  electron: ElectronApplication,
  work: (modules: typeof Electron, argument: Argument) => Result | Promise<Result>,
  argument?: Argument,
): Promise<Result> {
  return electron.evaluate(
    async (modules, { source, given }) => {
      await new Promise(setImmediate);
      const result: Result = await globalThis.eval(`(${source})`)(modules, given);
      // The answer is given in a task of its own, so that no work of the app's can cause a collection before it is sent.
      await new Promise(setImmediate);
      return result;
    },
    { source: String(work), given: argument },
  );
}
