import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';

export interface ConfirmationRequest {
  title: string;
  text: string;
  action: string;
  /** An offer, and not a warning. */
  isHarmless?: boolean;
}

/** The confirmation dialog, which all screens share. */
export const useConfirmation = defineStore('confirmation', () => {
  /** A function, so that it is worded afresh when the language changes. */
  const source = shallowRef<() => ConfirmationRequest>();
  const request = computed(() => source.value?.());
  let resolve: ((agreed: boolean) => void) | undefined;

  function settle(agreed: boolean): void {
    source.value = undefined;
    resolve?.(agreed);
  }

  function ask(next: () => ConfirmationRequest): Promise<boolean> {
    settle(false);
    source.value = next;
    return new Promise((done) => (resolve = done));
  }

  return { request, ask, settle };
});

/** The dialogs that can be opened over any screen. */
export const useOverlay = defineStore('overlay', () => ({ open: ref<'rules' | 'keys' | 'settings'>() }));
