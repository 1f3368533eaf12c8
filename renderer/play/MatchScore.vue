<script setup lang="ts">
import { computed } from 'vue';
import type { Match } from '../../electron/contract/index.ts';
import { t } from '../app/i18n.ts';
import { useStage } from '../table/stage.ts';

const props = defineProps<{ match: Match }>();
const stage = useStage();

/** With more seats than this, only the leaders are named. */
const MOST_NAMED = 4;
const leaders = computed(() =>
  props.match.wins
    .map((wins, seat) => ({ seat, wins }))
    .sort((a, b) => b.wins - a.wins)
    .slice(0, MOST_NAMED),
);
const title = computed(() => {
  const { status, winsNeeded } = props.match;
  if (status === 'finished') return t('match.wonBy', { name: stage.nameOf(leaders.value[0].seat) });
  return status === 'abandoned' ? t('match.abandoned') : t('match.firstTo', { count: winsNeeded });
});
</script>

<template>
  <div class="inset">
    <p id="match" :class="match.status === 'finished' ? 'won' : 'label'">{{ title }}</p>
    <ul class="row wrap" aria-labelledby="match">
      <li v-for="{ seat, wins } in leaders" :key="seat" class="row">
        <span class="clip">{{ stage.nameOf(seat) }}</span>
        <span class="row pips" role="img" :aria-label="t('match.wins', { count: wins })">
          <i v-for="win in match.winsNeeded" :key="win" :class="{ taken: win <= wins }" />
        </span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.won {
  font: 620 1.2em var(--font-display);
}

ul {
  justify-content: center;
  gap: 0 1.4em;
}

li {
  gap: 0.4em;
  max-width: 12em;
}

.pips {
  gap: 0.2em;
}

i {
  width: 0.85em;
  height: 0.85em;
  border: 2px solid var(--brass-deep);
  border-radius: 50%;
  forced-color-adjust: none;
}

.taken {
  background: var(--brass-deep);
}
</style>
