<script setup lang="ts">
// This dialog is the one place where a seat is given to a character, a profile or a guest.
import { ref } from 'vue';
import type { OtterOffer, ProfileFields } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { useProfiles } from '../app/profiles.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import ProfileForm from '../ui/controls/ProfileForm.vue';
import TextField from '../ui/controls/TextField.vue';
import CharacterCards from './CharacterCards.vue';
import type { ShownLadder } from './ladder.ts';
import OtterCard from './OtterCard.vue';
import type { SeatDraft } from './seats.ts';

const props = defineProps<{
  game: GameId;
  seat: number;
  /** A seat that is being added has nobody in it yet. */
  seated?: SeatDraft;
  ladder?: ShownLadder;
  /** The Otter is offered only if it plays at the table. */
  otter?: OtterOffer | null;
  /** Taking this seat away would leave this many fewer players. It is 0 if the seat cannot be taken away. */
  removable: number;
  guestError?: string;
}>();
const emit = defineEmits<{ choose: [draft: SeatDraft]; remove: []; close: [] }>();
const profiles = useProfiles();

const guestName = ref(props.seated?.guestName ?? '');
const isCreating = ref(false);

const choose = (who: SeatDraft['who'], strength?: number): void =>
  emit('choose', { who, guestName: guestName.value, strength });

async function seatNewPlayer(fields: ProfileFields): Promise<void> {
  choose(await profiles.add(fields));
}
</script>

<template>
  <AppDialog :title="t('setup.whoSits', { number: seat + 1 })" wide @close="$emit('close')">
    <CharacterCards :game="game" :seated="seated?.who" :ladder="ladder" @choose="choose">
      <OtterCard v-if="otter" :offer="otter" :seated="seated" @choose="choose('otter', $event)" />
    </CharacterCards>
    <div class="row wrap" role="group" :aria-label="t('nav.profiles')">
      <button
        v-for="{ id, name, colour } in profiles.all"
        :key="id"
        type="button"
        class="row person"
        :aria-current="id === seated?.who"
        @click="choose(id)"
      >
        <PlayerAvatar :name="name" :colour="colour" />
        <span class="clip">{{ name }}</span>
      </button>
      <AppButton look="quiet" icon="plus" @click="isCreating = true">{{ t('setup.newPlayer') }}</AppButton>
    </div>
    <form class="row wrap" @submit.prevent="choose('guest')">
      <TextField
        v-model="guestName"
        :label="t('setup.guestName')"
        :placeholder="t('setup.guestName')"
        :error="guestName === seated?.guestName ? guestError : undefined"
        :autofocus="seated?.who === 'guest'"
        hide-label
      />
      <AppButton submit>{{ t('setup.seatGuest') }}</AppButton>
      <span class="grow" />
      <AppButton v-if="removable > 0" look="quiet" icon="close" @click="$emit('remove')">
        {{ t('setup.remove', { others: removable - 1 }) }}
      </AppButton>
    </form>
    <AppDialog v-if="isCreating" :title="t('profile.new')" @close="isCreating = false">
      <ProfileForm :action="t('profile.create')" :save="seatNewPlayer" />
    </AppDialog>
  </AppDialog>
</template>

<style scoped>
.person {
  max-width: 14em;
  padding: 0.25em 1.1em 0.25em 0.25em;
  border: 1px solid var(--line-strong);
  border-radius: 2em;
  background: var(--surface);
  font-weight: 600;
  cursor: pointer;
}

.person:hover {
  background: var(--surface-sunk);
}

.person[aria-current='true'] {
  border-color: var(--brass-deep);
  box-shadow: 0 0 0 0.2em var(--brass);
}

.person .avatar {
  font-size: 1.2em;
}

form {
  align-items: start;
}

form > :deep(.field) {
  width: 20em;
}
</style>
