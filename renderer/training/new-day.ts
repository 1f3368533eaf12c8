import { useIntervalFn } from '@vueuse/core';
import { ref, type Ref } from 'vue';

/** Changes when the date on the player's clock does. It polls, since sleep and travel would defeat a timer. */
export function useToday(): Ref<string> {
  const today = ref(new Date().toDateString());
  useIntervalFn(() => (today.value = new Date().toDateString()), 1000);
  return today;
}
