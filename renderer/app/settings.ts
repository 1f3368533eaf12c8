import { useMediaQuery } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watchEffect, type WritableComputedRef } from 'vue';
import type { Boot, Settings } from '../../electron/contract/index.ts';
import { call } from './api.ts';
import { setLanguage, systemLocale } from './i18n.ts';

export const useSettings = defineStore('settings', () => {
  // The empty object is only a placeholder: `adopt` replaces it before anything is drawn.
  const boot = shallowRef({} as Boot);
  const values = computed(() => boot.value.settings);

  function adopt(next: Boot): void {
    if (next.catalogue !== boot.value.catalogue) setLanguage(JSON.parse(next.catalogue));
    systemLocale.value = next.systemLocale;
    boot.value = next;
  }

  /** A change takes effect before it is saved, so that the controls still work when the disk is full. */
  async function change(changes: Partial<Settings>): Promise<void> {
    boot.value = { ...boot.value, settings: { ...values.value, ...changes } };
    const saved = await call('settings.change', changes);
    adopt({ ...saved, settings: values.value });
  }

  /** Returns a writable ref to one setting, for use with `v-model`. */
  function model<Name extends keyof Settings>(name: Name): WritableComputedRef<Settings[Name]> {
    return computed({ get: () => values.value[name], set: (value) => void change({ [name]: value }) });
  }

  const systemReducesMotion = useMediaQuery('(prefers-reduced-motion: reduce)');
  const reducedMotion = computed(() => systemReducesMotion.value || Boolean(boot.value.settings?.reduceMotion));
  watchEffect(() => document.documentElement.classList.toggle('reduced-motion', reducedMotion.value));

  return { boot, values, reducedMotion, adopt, change, model };
});
