<script setup lang="ts">
import { computed } from 'vue';
import type { BoardEvent, BoardView } from '../../../engine/games/board/types.ts';
import { formatEntry, shortNameOf } from '../../table/format.ts';
import { useGameLog } from '../../table/game-log.ts';
import { useMotion } from '../../table/stage.ts';
import DieFace from '../../ui/art/DieFace.vue';
import { sideOf } from './layout.ts';

defineProps<{ view: BoardView }>();
const motionOf = useMotion<BoardEvent>();
const gameLog = useGameLog();

const throwing = computed(() => motionOf('rolled'));
/** The last throw stays on the felt until the next one is in the air. */
const thrown = computed(() => {
  const told = gameLog.entries.flatMap(({ events }) => (events as BoardEvent[]).toReversed());
  return throwing.value?.event ?? told.find((event) => event.type === 'rolled');
});
const faces = computed(() => thrown.value?.faces ?? []);
const byHouse = computed(() => thrown.value?.moves === false);

/** The tray sums up the latest turn in which a token has moved. */
const news = computed(() => {
  const latest = gameLog.entries.find(({ isTurn, events }) => isTurn && events.some(({ type }) => type === 'moved'));
  return latest ? formatEntry(latest, shortNameOf) : '';
});
</script>

<template>
  <div class="tray" aria-hidden="true">
    <div class="room">
      <div class="told">
        <p class="news">{{ news }}</p>
        <div class="dice">
          <div
            v-for="(face, index) in faces"
            :key="`${throwing?.id}-${index}`"
            :class="['die', throwing && (byHouse ? 'hanging' : 'tumbling')]"
            :style="{
              '--duration': `${throwing?.duration}ms`,
              '--side': sideOf(view.mover),
              '--tilt': `${((face * 5 + index * 9) % 21) - 10}deg`,
            }"
          >
            <DieFace :face="face" :house="byHouse" class="true" />
            <template v-if="throwing && byHouse">
              <DieFace :face="0" house class="blank" />
              <DieFace
                v-for="side in 6"
                :key="side"
                :face="side"
                house
                class="spinning travel"
                :style="{ '--side': side }"
              />
            </template>
            <template v-else-if="throwing">
              <DieFace
                v-for="turn in 2"
                :key="turn"
                :face="((face + turn * 2) % 6) + 1"
                :house="byHouse"
                class="passing travel"
              />
            </template>
          </div>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
/* The tray shrinks, and the dice with it, when a tall question needs the room. */
.tray {
  position: relative;
  flex: 1;
  min-height: 0;
}

.room {
  position: absolute;
  inset: 0;
  container-type: size;
}

.told {
  display: flex;
  flex-direction: column;
  align-items: center;
  height: 100%;
}

.dice {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: 1em;
  min-height: 0;
}

.die {
  position: relative;
  width: min(5.2em, 52cqh);
  transform: rotate(var(--tilt));
}

.tumbling {
  animation: tumble var(--duration) linear;
}

/* The casino's die spins through all faces evenly, so that the result shows only when the die lands. */
.hanging {
  animation: hang var(--duration) linear;
}

.hanging .true {
  position: relative;
  z-index: 1;
  opacity: 0;
  animation: land var(--duration) step-end forwards;
}

/* Where motion is reduced, the die is blank until it lands. */
.blank {
  position: absolute;
  inset: 0;
}

.spinning {
  position: absolute;
  inset: 0;
  animation: spin 0.54s calc(var(--side) * -0.09s) step-end infinite;
}

@keyframes hang {
  0%,
  92%,
  100% {
    transform: rotate(0);
  }

  15%,
  45%,
  75% {
    transform: rotate(-16deg) scale(1.2);
  }

  30%,
  60%,
  85% {
    transform: translateY(-0.3em) rotate(16deg) scale(1.2);
  }
}

@keyframes land {
  90%,
  100% {
    opacity: 1;
  }
}

@keyframes spin {
  16.7%,
  100% {
    opacity: 0;
  }
}

/* While a die tumbles, two other faces flash by before the face that was thrown. */
.passing {
  position: absolute;
  inset: 0;
  opacity: 0;
  animation: pass calc(var(--duration) * 0.5) step-end;
}

.passing + .passing {
  animation-duration: calc(var(--duration) * 0.25);
}

.news {
  display: grid;
  flex: none;
  place-content: center;
  min-height: 2.9em;
  font-size: max(11px, 0.95em);
  line-height: 1.2;
  text-align: center;
}

/* Above a question, the dice stand small beside the news. */
@container (height < 7em) {
  .told {
    flex-direction: row-reverse;
    justify-content: center;
    gap: 0.8em;
  }

  .dice {
    flex: none;
    gap: 0.4em;
  }

  .die {
    width: min(3em, 70cqh);
  }

  .news {
    flex: initial;
    min-height: 0;
    text-align: left;
  }
}

@container (height < 2.4em) {
  .told {
    display: none;
  }
}

@keyframes tumble {
  0% {
    transform: translate(calc(var(--side) * 10em), 3em) rotate(calc(var(--side) * 460deg)) scale(1.3);
  }

  35% {
    transform: translate(calc(var(--side) * 3.5em), 0.3em) rotate(calc(var(--side) * 170deg));
  }

  55% {
    transform: translate(calc(var(--side) * 1.2em), 0.9em) rotate(calc(var(--side) * 60deg)) scale(1.1);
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
