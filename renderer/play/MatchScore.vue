<script setup lang="ts">
import { computed } from 'vue';
import type { Match } from '../../electron/contract/index.ts';
import { t } from '../app/i18n.ts';
import { useStage } from '../table/stage.ts';

const props = defineProps<{ match: Match }>();
const stage = useStage();

/** With more seats than this, only the leaders are named. */
const MOST_NAMED = 6;
const leaders = computed(() =>
  props.match.wins
    .map((wins, seat) => ({ seat, wins }))
    .sort((a, b) => b.wins - a.wins)
    .slice(0, MOST_NAMED),
);
const title = computed(() =>
  props.match.status === 'abandoned' ? t('match.abandoned') : t('match.firstTo', { count: props.match.winsNeeded }),
);
</script>

<template>
  <div class="inset">
    <p id="match" class="label">{{ title }}</p>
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
ul {
  justify-content: center;
  gap: 0 0.9em;
}

li {
  gap: 0.4em;
  max-width: calc(50% - 0.45em);
}

.pips {
  flex: none;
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
