<script setup lang="ts">
// This banner announces a game's most dramatic events. Screen readers skip it, because the log reports them too.
import { computed } from 'vue';
import { tChecked } from '../app/i18n.ts';
import { shortNameOf } from './format.ts';
import { hasSeat } from './game-log.ts';
import { useStage } from './stage.ts';

const stage = useStage();
const text = computed(() => {
  if (!stage.motion?.moment) return undefined;
  const { event, moment } = stage.motion;
  const [message, params] = moment;
  return tChecked(`moment.${message}`, { ...params, name: hasSeat(event) && shortNameOf(event.seat) });
});
</script>

<template>
  <div
    v-if="text"
    :key="stage.motion?.id"
    class="moment"
    :style="{ '--ms': `${stage.motion?.duration}ms` }"
    aria-hidden="true"
  >
    <span class="rays travel" />
    <p class="figures">{{ text }}</p>
  </div>
</template>

<style scoped>
/* A table can choose the banner's place by naming an element `--moment`. */
.moment {
  position: absolute;
  z-index: 4;
  inset: anchor(--moment top, 54cqh) anchor(--moment right, 12cqw) auto anchor(--moment left, 12cqw);
  container-type: inline-size;
  display: grid;
  place-items: center;
  pointer-events: none;
}

p {
  position: relative;
  max-width: 100%;
  padding: 0.15em min(1.5em, 7.5cqw);
  background: linear-gradient(var(--brass-lit), var(--brass));
  color: var(--ink);
  font: 700 min(2em, 5cqw) / 1.4 var(--font-display);
  text-align: center;
  clip-path: polygon(0 0, 100% 0, calc(100% - 0.6em) 50%, 100% 100%, 0 100%, 0.6em 50%);
  animation: call-out var(--ms) var(--ease-out) both;
}

.rays {
  position: absolute;
  width: 12em;
  height: 12em;
  border: 0.5em dotted var(--brass-lit);
  border-radius: 50%;
  opacity: 0;
  animation: burst calc(var(--ms) * 0.6) var(--ease-out);
}

@keyframes call-out {
  0% {
    opacity: 0;
    transform: scale(0.4);
  }

  18%,
  88% {
    opacity: 1;
    transform: none;
  }

  100% {
    opacity: 0;
  }
}

@keyframes burst {
  from {
    opacity: 1;
    transform: scale(0.2);
  }
}
</style>
