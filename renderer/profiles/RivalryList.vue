<script setup lang="ts">
import type { Rivalry } from '../../electron/contract/index.ts';
import { percent } from '../app/i18n.ts';
import { describeOpponent } from '../history/format.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';

defineProps<{ rivalries: Rivalry[] }>();
</script>

<template>
  <ul class="stack">
    <li v-for="rivalry in rivalries" :key="rivalry.opponent" class="row">
      <PlayerAvatar v-bind="describeOpponent(rivalry.opponent)" />
      <div class="grow">
        <p class="row figures">
          <strong class="grow clip">{{ describeOpponent(rivalry.opponent).name }}</strong>
          <span class="soft">{{ t('profile.wonOfPlayed', { won: rivalry.won, played: rivalry.played }) }}</span>
          <strong>{{ percent(rivalry.won / rivalry.played) }}</strong>
        </p>
        <div class="track"><div :style="{ width: `${(rivalry.won / rivalry.played) * 100}%` }" /></div>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 0.7em;
}

.track {
  overflow: hidden;
  border-radius: 1em;
  background: var(--surface-sunk);
}

.track div {
  height: 0.45em;
  background: var(--accent);
}
</style>
