<script setup lang="ts">
import type { GameId } from '../../engine/core/codes.ts';
import GameArt from '../games/GameArt.vue';

defineProps<{ game: GameId; small?: boolean }>();
</script>

<template>
  <div :class="['panel tile', { small }]">
    <GameArt :game="game" class="art" />
    <div class="stack words">
      <component :is="small ? 'h3' : 'h2'"
        ><RouterLink :to="`/new/${game}`" :aria-describedby="`${game}-about`">{{
          t(`game.${game}.name`)
        }}</RouterLink></component
      >
      <p v-if="!small" class="soft">{{ t(`game.${game}.pitch`) }}</p>
      <p :id="`${game}-about`" class="label">{{ t(`game.${game}.facts`) }}</p>
    </div>
  </div>
</template>

<style scoped>
.tile {
  position: relative;
  display: grid;
  grid-template-columns: 1.15fr 1fr;
  height: 100%;
  padding: 0;
  overflow: hidden;
  box-shadow: 0 0.3em 1em var(--shadow);
  transition: transform 0.18s var(--ease-out);
}

.tile:hover {
  transform: translateY(-0.3em);
}

/* The link's text is only the game's name, but this overlay makes the whole tile clickable. */
a::after {
  content: '';
  position: absolute;
  inset: 0;
}

.art {
  border-right: 3px solid var(--brass);
}

.words {
  justify-content: center;
  gap: 0.5em;
  padding: 0.9em 1.1em;
}

h2 {
  font-size: 1.8em;
}

.label {
  color: var(--accent);
}

.small {
  grid-template-columns: 5.6em 1fr;
  box-shadow: none;
}

.small .words {
  gap: 0.15em;
  padding: 0.8em;
}
</style>
