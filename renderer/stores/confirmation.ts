import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export interface ConfirmationRequest {
  title: string;
  text: string;
  action: string;
  /** An offer, and not a warning. */
  isHarmless?: boolean;
}

/** The one "are you sure?" of the app. */
export const useConfirmation = defineStore('confirmation', () => {
  const request = shallowRef<ConfirmationRequest>();
  let resolve: ((agreed: boolean) => void) | undefined;

  function settle(agreed: boolean): void {
    request.value = undefined;
    resolve?.(agreed);
  }

  function ask(next: ConfirmationRequest): Promise<boolean> {
    settle(false);
    request.value = next;
    return new Promise((done) => (resolve = done));
  }

  return { request, ask, settle };
});
