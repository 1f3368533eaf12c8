import { onWatcherCleanup, shallowRef, watchEffect, type ShallowRef } from 'vue';

/** The answer to a call, asked again whenever something that it reads changes. A late answer is dropped. */
export function useQuery<Value>(ask: () => Promise<Value>): ShallowRef<Value | undefined> {
  const answer = shallowRef<Value>();
  watchEffect(async () => {
    let current = true;
    onWatcherCleanup(() => (current = false));
    const value = await ask();
    if (current) answer.value = value;
  });
  return answer;
}
