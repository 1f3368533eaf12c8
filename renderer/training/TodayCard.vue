<script setup lang="ts">
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { Today } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { labels, noun, t } from '../app/i18n.ts';
import { formatRules } from '../games/format-rules.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppButton from '../ui/controls/AppButton.vue';
import DayCard from './DayCard.vue';
import { formatAccuracy } from './format.ts';

const props = defineProps<{ profileId: number; today: Today }>();
const emit = defineEmits<{ outdated: [] }>();
const router = useRouter();

const isSpent = computed(() => props.today.tried && props.today.tried.outcome !== 'unfinished');
const against = computed(() => {
  const { game, opponent } = props.today;
  return t('today.against', { game: noun(`game.${game}.name`), opponent: noun(`opponent.${opponent}.name`) });
});
const standing = computed(() => {
  const { game, houseRules, tried, streak } = props.today;
  const parts = [
    tried && t(`outcome.${tried.outcome}`),
    tried && formatAccuracy(tried.accuracy),
    streak.days > 0 && t('today.streak', { count: streak.days }),
  ];
  return labels(formatRules(game, houseRules), labels(...parts) || t('today.same'));
});

async function play(): Promise<void> {
  const gameId = await call('daily.play', { profileId: props.profileId, day: props.today.day });
  if (gameId === null) emit('outdated');
  else await router.push(`/table/${gameId}`);
}
</script>

<template>
  <DayCard id="today" :title="t('today.title')">
    <template #picture><PlayerAvatar :name="today.opponent" :computer="today.opponent" /></template>
    <template #text>{{ against }}</template>
    <p class="label grow">{{ standing }}</p>
    <AppButton
      v-if="isSpent && today.tried?.outcome !== 'abandoned'"
      :to="`/table/${today.tried?.gameId}`"
      aria-describedby="today"
      >{{ t('history.result') }}</AppButton
    >
    <AppButton v-if="isSpent" icon="again" :label="t('today.again')" @click="play" />
    <AppButton v-else icon="play" aria-describedby="today" @click="play">{{
      t(today.tried ? 'home.continue' : 'today.play')
    }}</AppButton>
  </DayCard>
</template>
