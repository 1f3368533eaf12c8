<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { ChallengeOffer } from '../../electron/contract/index.ts';
import ChallengeScores from '../analysis/ChallengeScores.vue';
import ChangedCharacters from '../analysis/ChangedCharacters.vue';
import { call } from '../app/api.ts';
import { formatError, labels, noun, t } from '../app/i18n.ts';
import { formatRules } from '../games/format-rules.ts';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import TextField from '../ui/controls/TextField.vue';

const props = defineProps<{ profileId: number }>();
const router = useRouter();

const MOST_NAMED = 3;
const isOpen = ref(false);
const code = ref('');
/** `challenge` holds the decoded challenge as soon as the typed code is complete. */
const challenge = shallowRef<ChallengeOffer>();
const refused = shallowRef<unknown>();

watch([code, isOpen], async ([typed]) => {
  refused.value = undefined;
  const read = await call('challenge.read', { code: typed }).catch(() => undefined);
  if (typed === code.value) challenge.value = read;
});

function formatTable({ game, houseRules = {}, seats }: ChallengeOffer): string {
  const others = seats.flatMap((who) =>
    who === 'player' ? [] : who === 'guest' ? t('setup.guest') : noun(`opponent.${who}.name`),
  );
  const company =
    others.length > MOST_NAMED ? t('count.players', { count: seats.length }) : t('challenge.against', { others });
  return labels(t(`game.${game}.name`), formatRules(game, houseRules), company);
}

async function play(): Promise<void> {
  await call('challenge.play', { profileId: props.profileId, code: code.value }).then(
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
        <strong v-if="challenge">{{ formatTable(challenge) }}</strong>
        <ChallengeScores
          v-if="challenge?.score"
          :game="challenge.game"
          :rows="[{ name: t('challenge.sender'), score: challenge.score }]"
        />
        <ChangedCharacters v-if="challenge" :changed="challenge.changed" />
      </div>
      <AppButton look="main" icon="play" submit @click="play">{{ t('challenge.play') }}</AppButton>
    </form>
  </AppDialog>
</template>
