<script setup lang="ts">
// This panel shows the results of the drills so far, and the lesson of the latest answer.
import { computed } from 'vue';
import type { DrillResult } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import OptionList from '../analysis/OptionList.vue';
import AppButton from '../ui/controls/AppButton.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import { formatResult } from './use-drill-session.ts';

const props = defineProps<{ game: GameId; size: number; place: number; results: DrillResult[] }>();
const result = computed(() => props.results.at(props.place));
defineEmits<{ next: [] }>();
const marks = computed(() => Array.from({ length: props.size }, (_, at) => props.results.at(at)?.isRight));
</script>

<template>
  <section class="panel stack" :aria-label="t('drills.title')">
    <ol class="row" aria-hidden="true">
      <li
        v-for="(isRight, at) in marks"
        :key="at"
        :class="{ here: at === place, right: isRight, wrong: isRight === false }"
      >
        <AppIcon v-if="isRight !== undefined" :name="isRight ? 'check' : 'close'" />
      </li>
    </ol>
    <p v-if="!result" class="soft">{{ t('drills.about') }}</p>
    <div class="stack" role="status">
      <template v-if="result">
        <h2 :class="result.isRight ? 'good' : 'bad'">{{ formatResult(result) }}</h2>
        <OptionList :game="game" :advice="result.options" />
        <p class="soft">{{ t('drills.comesBack', { count: result.days }) }}</p>
      </template>
    </div>
    <AppButton v-if="result" class="next" look="main" shortcut="Space" @click="$emit('next')">{{
      t('drills.next')
    }}</AppButton>
  </section>
</template>

<style scoped>
section {
  position: relative;
  padding: 0.8em;
}

/* The Next button stays in view when a long answer makes the side panel scroll. */
.next {
  position: sticky;
  bottom: 0.3em;
}

.stack {
  gap: 0.5em;
}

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
