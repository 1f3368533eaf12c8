<script setup lang="ts">
import { computed } from 'vue';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { tIfAny } from '../app/i18n.ts';
import { GAME_UIS } from '../games/index.ts';

const props = defineProps<{ game: GameId; quickRules: HouseRules }>();
const quick = defineModel<boolean>({ required: true });
const LENGTHS = ['quick', 'full'] as const;
const figures = computed(() => GAME_UIS[props.game].ruleFigures?.(props.quickRules) ?? {});
</script>

<template>
  <fieldset>
    <legend>
      <h2>{{ t('length.title') }}</h2>
    </legend>
    <div class="lengths">
      <label v-for="length in LENGTHS" :key="length" class="stack">
        <input v-model="quick" class="cover" type="radio" name="length" :value="length === 'quick'" />
        <strong>{{ t(`length.${length}`) }}</strong>
        <small>{{ tIfAny(`game.${game}.${length}.terms`, figures) }}</small>
        <small class="label">{{ tIfAny(`game.${game}.${length}.takes`) }}</small>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.lengths {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.6em;
  margin-top: 0.6em;
}

label {
  position: relative;
  gap: 0.4em;
  padding: 0.7em;
  line-height: 1.3;
}

input {
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

input:checked {
  border: 3px solid var(--accent);
}

strong {
  font: 620 1.15em var(--font-display);
}
</style>
