import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { useStage } from './stage.ts';

/** The dialogs that can be opened over any screen. A game in play waits for them. */
export const useOverlay = defineStore('overlay', () => {
  const stage = useStage();
  const open = ref<'rules' | 'keys' | 'settings'>();
  let wasPaused = false;

  watch(open, (now, before) => {
    if (!before) wasPaused = stage.paused;
    stage.paused = Boolean(now) || wasPaused;
  });

  return { open };
});
