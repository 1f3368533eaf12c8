<script setup lang="ts">
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { labels, money } from '../app/i18n.ts';
import { useQuery } from '../app/use-query.ts';

const props = defineProps<{ profileId: number; game: GameId }>();
const wealth = useQuery(() => call('profiles.wealth', { profileId: props.profileId, game: props.game }));
</script>

<template>
  <dl v-if="wealth !== undefined" class="figures">
    <dt class="label">{{ labels(t(`game.${game}.name`), t('statistic.latestBalance')) }}</dt>
    <dd v-if="wealth">
      <strong>{{ money(wealth.latestBalance) }}</strong>
      <small class="soft">{{ t('profile.gain', { amount: wealth.gain }) }}</small>
    </dd>
    <dd v-else class="soft">{{ t('profile.unplayedTitle') }}</dd>
  </dl>
</template>

<style scoped>
dl {
  margin-right: 0.6em;
  padding-right: 1.4em;
  border-right: 1px solid var(--line);
  line-height: 1.2;
  text-align: right;
}

dd {
  display: grid;
}

strong {
  font: 620 1.55em var(--font-display);
}
</style>
