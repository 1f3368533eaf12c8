import { useThrottleFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef, watchSyncEffect } from 'vue';
import type { Home } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useData } from '../app/data.ts';
import { useProfiles } from '../app/profiles.ts';

/** While old games are being reviewed in the background, the home screen reloads its data this often. */
const REFRESH_MS = 3000;

/** This store loads the home screen's data before the screen is drawn, so that the screen appears all at once. */
export const useHome = defineStore('home', () => {
  const profiles = useProfiles();
  const data = useData();
  const shown = shallowRef<Home>();
  watchSyncEffect(() => (shown.value = data.firstHome));

  async function ask(name: 'home.open' | 'home.refresh'): Promise<void> {
    const profileId = profiles.current?.id;
    shown.value = profileId ? await call(name, { profileId }) : undefined;
  }

  const refresh = useThrottleFn(() => ask('home.refresh'), REFRESH_MS, true);

  return { shown, load: () => ask('home.open'), refresh };
});
