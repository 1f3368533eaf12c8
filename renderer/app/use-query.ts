import { useAsyncState } from '@vueuse/core';
import {
  inject,
  onWatcherCleanup,
  provide,
  shallowReactive,
  watch,
  watchEffect,
  type InjectionKey,
  type ShallowRef,
} from 'vue';

/** This maps the retry function of each failed query to that query's error. */
type Failures = Map<() => unknown, unknown>;

const FAILURES: InjectionKey<Failures> = Symbol();

/** Collects the failed queries of a component's descendants, so that a `QueryFailure` among them can show the error. */
export function collectQueryFailures(): void {
  provide(FAILURES, shallowReactive(new Map()));
}

export function useQueryFailures(): Failures {
  return inject(FAILURES, () => new Map(), true);
}

/**
 * Gives the result of `ask`, which runs again whenever reactive state that it reads changes.
 * An error is shown by the `QueryFailure` of the screen or dialog, and is also thrown for the app to report.
 */
export function useQuery<Value>(ask: () => Promise<Value>): ShallowRef<Value | undefined> {
  const failures = useQueryFailures();
  const { state, error, executeImmediate } = useAsyncState<Value | undefined>(async () => ask(), undefined, {
    immediate: false,
    resetOnExecute: false,
    throwError: true,
    onError: () => undefined,
  });
  watchEffect(() => executeImmediate());
  watch(error, (cause) => {
    if (cause) failures.set(executeImmediate, cause);
    onWatcherCleanup(() => failures.delete(executeImmediate));
  });
  return state;
}
