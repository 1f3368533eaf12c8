<script setup lang="ts">
// This row has a mark for each drill: right, wrong, or still to come. Text beside it says the same to a screen reader.
import AppIcon from '../ui/controls/AppIcon.vue';

defineProps<{ results: (boolean | null)[]; place?: number }>();
</script>

<template>
  <ol class="row" aria-hidden="true">
    <li
      v-for="(isRight, at) in results"
      :key="at"
      :class="{ here: at === place, right: isRight, wrong: isRight === false }"
    >
      <AppIcon v-if="isRight !== null" :name="isRight ? 'check' : 'close'" />
    </li>
  </ol>
</template>

<style scoped>
ol {
  gap: 0.2em;
}

li {
  display: grid;
  place-items: center;
  width: 1.5em;
  aspect-ratio: 1;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  background: var(--surface-sunk);
  font-size: 0.85em;
}

.here {
  outline: 2px solid var(--brass);
}

.right,
.wrong {
  border-color: transparent;
  background: var(--good);
  color: var(--surface);
}

.wrong {
  background: var(--bad);
}
</style>
