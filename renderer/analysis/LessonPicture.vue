<script setup lang="ts">
// This picture sets a small case of a habit beside what to do instead. The lesson's sentence says the same in words.
import { computed, defineAsyncComponent } from 'vue';
import type { GameId } from '../../engine/core/codes.ts';
import type { Habit } from '../../engine/core/evaluator.ts';
import { GAME_UIS } from '../games/index.ts';
import AppIcon from '../ui/controls/AppIcon.vue';

const props = defineProps<{ game: GameId; habit: Habit }>();
const Scene = computed(() => {
  const load = GAME_UIS[props.game].loadLessonScene;
  return load && defineAsyncComponent(load);
});
</script>

<template>
  <div class="picture" aria-hidden="true">
    <figure v-for="isBetter in [false, true]" :key="String(isBetter)">
      <div class="scene">
        <AppIcon v-if="habit === 'givesUp'" :name="isBetter ? 'play' : 'flag'" />
        <component :is="Scene" v-else :habit="habit" :is-better="isBetter" />
      </div>
      <figcaption :class="['row', isBetter ? 'good' : 'bad']">
        <AppIcon :name="isBetter ? 'check' : 'close'" />{{ t(isBetter ? 'lesson.but' : 'lesson.not') }}
      </figcaption>
    </figure>
  </div>
</template>

<style scoped>
.picture {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4em;
}

figure {
  margin: 0;
}

.scene {
  display: grid;
  place-items: center;
  height: 4em;
  border-radius: 0.4em;
  background: var(--quay);
  color: var(--ink);
}

figcaption {
  justify-content: center;
  gap: 0.2em;
  font-size: max(11px, 0.82em);
}
</style>
