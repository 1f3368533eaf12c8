<script setup lang="ts">
import { computed } from 'vue';
import type { DrillsDue } from '../../electron/contract/index.ts';
import { labels, noun, number, t } from '../app/i18n.ts';
import { GAME_IDS } from '../games/index.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ due: DrillsDue[] }>();
const ready = computed(() =>
  GAME_IDS.flatMap((id) => props.due.filter(({ game, due, fresh }) => game === id && due + fresh > 0)),
);

const standing = computed(() => {
  const due = props.due.reduce((sum, drillSet) => sum + drillSet.due, 0);
  const waiting = props.due.flatMap(({ next }) => next ?? []);
  const days = Math.min(...waiting.map((next) => next.days));
  const count = waiting.reduce((sum, next) => sum + (next.days === days ? next.count : 0), 0);
  const parts = [due > 0 && t('drills.due', { count: due }), count > 0 && t('drills.returning', { days, count })];
  return labels(...parts) || t('drills.starters');
});
</script>

<template>
  <section class="panel stack" aria-labelledby="drills">
    <div class="row wrap heading">
      <h2 id="drills">{{ t('drills.title') }}</h2>
      <p class="label">{{ standing }}</p>
    </div>
    <div class="row wrap games">
      <AppButton
        v-for="{ game, due: count } in ready"
        :key="game"
        :to="`/drills/${game}`"
        :aria-label="t('drills.start', { game: noun(`game.${game}.name`), count })"
        >{{ t(`game.${game}.name`) }} <b v-if="count > 0" class="figures">{{ number(count) }}</b></AppButton
      >
    </div>
  </section>
</template>

<style scoped>
section {
  justify-content: center;
  gap: 0.45em;
}

.heading {
  align-items: baseline;
  row-gap: 0;
}

.games {
  gap: 0.4em;
  font-size: 0.87em;
}

.games .button {
  padding-inline: 0.7em;
}

b {
  padding-inline: 0.4em;
  border-radius: 1em;
  background: var(--accent);
  color: var(--on-accent);
}
</style>
