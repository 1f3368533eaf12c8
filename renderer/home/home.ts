import { defineStore } from 'pinia';
import { shallowRef, watchSyncEffect } from 'vue';
import type { Home } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useData } from '../app/data.ts';
import { useProfiles } from '../app/profiles.ts';

/** What the home screen shows. It is loaded before the screen is drawn, which then arrives whole. */
export const useHome = defineStore('home', () => {
  const profiles = useProfiles();
  const data = useData();
  const shown = shallowRef<Home>();
  watchSyncEffect(() => (shown.value = data.firstHome));

  async function load(): Promise<void> {
    const profileId = profiles.current?.id;
    shown.value = profileId ? await call('home.open', { profileId }) : undefined;
  }

  return { shown, load };
});
