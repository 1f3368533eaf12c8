<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { BoardEvent, BoardView } from '../../../engine/board/types.ts';
import DieFace from '../../art/DieFace.vue';
import { useJournal } from '../../stores/journal.ts';
import { useMotion } from '../../stores/stage.ts';
import { isSkip } from '../../table/kinds.ts';
import { wordEvent } from '../../table/words.ts';
import { sideOf } from './plates.ts';

const props = defineProps<{ view: BoardView }>();
const motionOf = useMotion<BoardEvent>();
const journal = useJournal();

const throwing = computed(() => motionOf('rolled'));
const byHouse = computed(() => {
  const latest = journal.entries.find(({ event }) => event.type === 'rolled')?.event;
  return latest && 'moves' in latest && !latest.moves;
});

/** The last throw stays on the felt until the next one lands. */
const faces = ref(props.view.dice);
watch(
  () => props.view,
  ({ dice, turn }) => {
    if (dice.length > 0 || turn <= 1) faces.value = dice;
  },
);

/** The latest thing worth telling. A throw or a move speaks for itself. */
const news = computed(() => {
  const latest = journal.entries.at(0);
  return !latest || latest.routine || isSkip(latest.event) ? '' : wordEvent(latest.event);
});
</script>

<template>
  <div class="tray" aria-hidden="true">
    <div class="dice">
      <div
        v-for="(face, index) in faces"
        :key="`${throwing?.id}-${index}`"
        :class="['die', { tumbling: throwing }]"
        :style="{
          '--duration': `${throwing?.duration}ms`,
          '--side': sideOf(view.mover),
          '--tilt': `${((face * 5 + index * 9) % 21) - 10}deg`,
        }"
      >
        <DieFace :face="face" :house="byHouse" />
        <template v-if="throwing">
          <DieFace
            v-for="turn in 2"
            :key="turn"
            :face="((face + turn * 2) % 6) + 1"
            :house="byHouse"
            class="passing travel"
          />
        </template>
      </div>
      <p v-if="faces.length === 0" class="title">{{ $t(`game.${view.game}.name`) }}</p>
    </div>
    <p class="news clip">{{ news }}</p>
  </div>
</template>

<style scoped>
/* A tall question takes its room from here, and the dice shrink to suit. */
.tray {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  min-height: 0;
  container-type: size;
}

.dice {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1em;
  height: min(7.5em, 70cqh);
}

.die {
  position: relative;
  width: min(5.4em, 55cqh);
  transform: rotate(var(--tilt));
}

.tumbling {
  animation: tumble var(--duration) linear;
}

/* Two other faces flash by on the way to the true one. */
.passing {
  position: absolute;
  inset: 0;
  opacity: 0;
  animation: pass calc(var(--duration) * 0.5) step-end;
}

.passing + .passing {
  animation-duration: calc(var(--duration) * 0.25);
}

.title {
  font: 620 min(2.4em, 40cqh) var(--font-display);
  color: var(--on-felt-soft);
}

.news {
  flex: none;
  height: 1.5em;
  font-size: 0.95em;
  text-align: center;
}

@container (height < 5em) {
  .news {
    display: none;
  }
}

/* Any smaller, and the pips could not be counted. */
@container (height < 2.6em) {
  .dice {
    display: none;
  }
}

@keyframes tumble {
  0% {
    transform: translate(calc(var(--side) * 10em), -2.5em) rotate(calc(var(--side) * 460deg)) scale(1.3);
  }

  35% {
    transform: translate(calc(var(--side) * 3.5em), 0.5em) rotate(calc(var(--side) * 170deg));
  }

  55% {
    transform: translate(calc(var(--side) * 1.2em), -0.7em) rotate(calc(var(--side) * 60deg)) scale(1.1);
  }

  80%,
  100% {
    transform: rotate(var(--tilt));
  }
}

@keyframes pass {
  from {
    opacity: 1;
  }
}
</style>
