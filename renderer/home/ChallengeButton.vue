<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { ChallengeOffer, Profile } from '../../electron/contract/index.ts';
import ChallengeScores from '../analysis/ChallengeScores.vue';
import ChangedCharacters from '../analysis/ChangedCharacters.vue';
import { call } from '../app/api.ts';
import { formatError, t } from '../app/i18n.ts';
import { profileName } from '../app/names.ts';
import { formatChallengeTable } from '../play/format-challenge.ts';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import TextField from '../ui/controls/TextField.vue';

const props = defineProps<{ profile: Profile }>();
const router = useRouter();

const isOpen = ref(false);
const code = ref('');
/** `challenge` holds the decoded challenge as soon as the typed code is complete. */
const challenge = shallowRef<ChallengeOffer>();
const refused = shallowRef<unknown>();

watch([code, isOpen], async ([typed]) => {
  refused.value = undefined;
  const read = await call('challenge.read', { code: typed, profileId: props.profile.id }).catch(() => undefined);
  if (typed === code.value) challenge.value = read;
});

async function play(): Promise<void> {
  await call('challenge.play', { profileId: props.profile.id, code: code.value }).then(
    (gameId) => router.push(`/table/${gameId}`),
    (error: unknown) => (refused.value = error),
  );
}
</script>

<template>
  <AppButton look="quiet" icon="flag" @click="isOpen = true">{{ t('challenge.enter') }}</AppButton>
  <AppDialog v-if="isOpen" :title="t('challenge.enter')" @close="isOpen = false">
    <p class="soft">{{ t('challenge.enterText') }}</p>
    <form class="stack" @submit.prevent>
      <TextField
        v-model="code"
        :label="t('challenge.code')"
        :error="refused ? formatError(refused) : undefined"
        maxlength="20000"
      />
      <div class="stack" role="status">
        <strong v-if="challenge">{{ formatChallengeTable(challenge) }}</strong>
        <ChallengeScores
          v-if="challenge?.score"
          :game="challenge.game"
          :rows="[
            { name: t('challenge.sender'), score: challenge.score },
            ...(challenge.earlier ? [{ name: profile.name, score: challenge.earlier.own }] : []),
          ]"
        />
        <strong v-if="challenge?.earlier">{{
          t(`challenge.earlier.${challenge.earlier.outcome}`, { name: profileName(profile) })
        }}</strong>
        <ChangedCharacters v-if="challenge" :changed="challenge.changed" />
      </div>
      <AppButton look="main" icon="play" submit @click="play">{{
        t(challenge?.earlier ? 'today.again' : 'challenge.play')
      }}</AppButton>
    </form>
  </AppDialog>
</template>
