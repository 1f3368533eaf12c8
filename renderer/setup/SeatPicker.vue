<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ProfileFields } from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import { noun, t, type Labelled } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import ProfileForm from '../ui/controls/ProfileForm.vue';
import SelectField from '../ui/controls/SelectField.vue';
import TextField from '../ui/controls/TextField.vue';
import type { SeatDraft } from './seats.ts';

defineProps<{ seat: number; error?: string }>();
const who = defineModel<SeatDraft['who']>('who', { required: true });
const guestName = defineModel<string>('guestName', { required: true });
const profiles = useProfiles();

type Entry = SeatDraft['who'] | 'new';

/** While a new profile is being created, the seat keeps its current player. */
const creating = ref(false);
const chosen = computed<Entry>({
  get: () => (creating.value ? 'new' : who.value),
  set(entry) {
    if (entry === 'new') creating.value = true;
    else who.value = entry;
  },
});

async function seatNewPlayer(fields: ProfileFields): Promise<void> {
  who.value = await profiles.add(fields);
}

const options = computed<Labelled<Entry>[]>(() => [
  ...profiles.all.map(({ id, name }) => ({ value: id, label: name })),
  { value: 'new', label: t('setup.newPlayer') },
  { value: 'guest', label: t('setup.guest') },
  ...OPPONENTS.map((value) => ({ value, label: t('setup.computer', { name: noun(`opponent.${value}.name`) }) })),
]);
const profile = computed(() => (typeof who.value === 'number' ? profiles.byId(who.value) : undefined));
const computer = computed(() => OPPONENTS.find((opponent) => opponent === who.value));
</script>

<template>
  <li class="seat">
    <PlayerAvatar
      :name="profile?.name ?? (guestName || t('setup.guest'))"
      :colour="profile?.colour"
      :computer="computer"
    />
    <SelectField
      v-model="chosen"
      :label="t('setup.seat', { number: seat + 1 })"
      :options="options"
      :error="who === 'guest' ? undefined : error"
    />
    <div v-if="who === 'guest'" class="guest">
      <TextField
        v-model="guestName"
        :label="t('setup.guestName', { number: seat + 1 })"
        :placeholder="t('profile.name')"
        :error="error"
        hide-label
      />
    </div>
    <AppDialog v-if="creating" :title="t('profile.new')" @close="creating = false">
      <ProfileForm :action="t('profile.create')" :save="seatNewPlayer" @saved="creating = false" />
    </AppDialog>
  </li>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  place-content: start stretch;
  align-items: start;
  gap: 0.4em 0.6em;
}

.avatar {
  /* This margin skips the field's label, so that the avatar is level with the field itself. */
  margin-top: 1.25em;
  font-size: 1.25em;
}

.guest {
  grid-column: 2;
}
</style>
