import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Profile, ProfileFields } from '../../electron/contract/index.ts';
import { call } from './api.ts';
import { compareNames } from './i18n.ts';
import { useSettings } from './settings.ts';

export const useProfiles = defineStore('profiles', () => {
  const settings = useSettings();
  const stored = shallowRef<Profile[]>([]);
  const all = computed({
    get: () => stored.value.toSorted((first, second) => compareNames(first.name, second.name)),
    set: (profiles) => (stored.value = profiles),
  });
  // The fallback is the first profile in stored order, not sorted order, so that it matches the main process's choice.
  const current = computed(() => byId(settings.values.profileId) ?? stored.value.at(0));

  function byId(id: number | null): Profile | undefined {
    return stored.value.find((profile) => profile.id === id);
  }

  async function load(): Promise<void> {
    all.value = await call('profiles.list');
  }

  async function select(profileId: number): Promise<void> {
    await settings.change({ profileId });
  }

  async function create(fields: ProfileFields): Promise<void> {
    const { id } = await call('profiles.create', fields);
    await select(id);
    await load();
  }

  /** Creates a profile without switching to it, and returns its id. */
  async function add(fields: ProfileFields): Promise<number> {
    const { id } = await call('profiles.create', fields);
    // A profile that is current only because it is listed first is now selected, so the new one cannot displace it.
    if (current.value && current.value.id !== settings.values.profileId) await select(current.value.id);
    await load();
    return id;
  }

  async function update(profileId: number, fields: ProfileFields): Promise<void> {
    await call('profiles.update', { profileId, ...fields });
    await load();
  }

  async function remove(profileId: number): Promise<void> {
    await call('profiles.delete', { profileId });
    await load();
  }

  return { all, current, byId, load, select, create, add, update, remove };
});
