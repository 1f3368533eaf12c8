import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';

export interface ConfirmationRequest {
  title: string;
  text: string;
  action: string;
  /** A harmless request is shown as an offer, and not as a warning. */
  isHarmless?: boolean;
}

/** All screens share one confirmation dialog, which this store controls. */
export const useConfirmation = defineStore('confirmation', () => {
  /** The request is kept as a function, so that its text is translated again when the language changes. */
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

/** This store says which dialog is open, of those that can be opened over any screen. */
export const useOverlay = defineStore('overlay', () => ({ open: ref<'rules' | 'keys' | 'settings'>() }));
