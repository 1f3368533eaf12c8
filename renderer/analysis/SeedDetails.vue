<script setup lang="ts">
import { ref } from 'vue';
import { call } from '../app/api.ts';
import { t, formatError } from '../app/i18n.ts';
import { useQuery } from '../app/use-query.ts';
import { currentGame, formatUnderRules } from '../table/current-game.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ gameId: number }>();
const details = useQuery(() => call('review.seed', { gameId: props.gameId }));
const verdict = ref<{ text: () => string; tone: 'good' | 'bad' }>();

async function check(): Promise<void> {
  verdict.value = await call('review.verify', { gameId: props.gameId }).then(
    (counts) => ({ text: () => t('fairness.verified', { ...counts }), tone: 'good' }),
    (error) => ({ text: () => formatError(error), tone: 'bad' }),
  );
}
</script>

<template>
  <template v-if="details?.hash">
    <p class="soft">{{ formatUnderRules('fairness.text') }}</p>
    <dl>
      <dt class="label">{{ t('fairness.hash') }}</dt>
      <dd class="path">{{ details.hash }}</dd>
      <dt class="label">{{ t('fairness.seed') }}</dt>
      <dd class="path">{{ details.seed ?? t('fairness.secret') }}</dd>
    </dl>
    <div class="row">
      <AppButton icon="check" @click="check">{{
        t(currentGame && !currentGame.game.hasDice ? 'fairness.checkCards' : 'fairness.check')
      }}</AppButton>
      <p role="status" :class="['grow', verdict?.tone]">{{ verdict?.text() }}</p>
    </div>
  </template>
  <p v-else-if="details" class="soft">{{ t('fault.noSeed') }}</p>
</template>

<style scoped>
dd {
  margin: 0.2em 0 0.5em;
}
</style>
