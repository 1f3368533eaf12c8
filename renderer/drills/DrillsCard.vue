<script setup lang="ts">
import { computed } from 'vue';
import type { DrillsDue } from '../../electron/contract.ts';
import AppButton from '../ui/AppButton.vue';

const props = defineProps<{ profileId: number; due: DrillsDue[] }>();
const own = computed(() => props.due.reduce((sum, deck) => sum + deck.own, 0));
</script>

<template>
  <section class="panel stack" aria-labelledby="drills">
    <div class="row wrap heading">
      <h2 id="drills">{{ $t('drills.title') }}</h2>
      <p class="label">{{ own > 0 ? $t('drills.own', own) : $t('drills.starters') }}</p>
    </div>
    <div class="row wrap games">
      <AppButton
        v-for="{ game, own: count } in due"
        :key="game"
        :to="`/drills/${profileId}/${game}`"
        :aria-label="$t('drills.start', { game: $t(`game.${game}.name`) })"
        >{{ $t(`game.${game}.name`) }} <b v-if="count > 0" class="figures">{{ count }}</b></AppButton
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
