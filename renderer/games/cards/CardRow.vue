<script setup lang="ts">
import { computed } from 'vue';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import type { CardEvent } from '../../../engine/games/cards/row.ts';
import { useMotion, useStage } from '../../table/stage.ts';
import CardBack from './CardBack.vue';
import CardFace from './CardFace.vue';
import type { RowPlaces } from './layout.ts';

const props = defineProps<{
  row: Rank[];
  places: RowPlaces;
  /** `playedFaceUp` is true if the played card was face up in its hand, and so need not turn over. */
  playedFaceUp?: boolean;
  /** `lit` is how many cards at the end of the row are highlighted to preview a catch. */
  lit?: number;
}>();
const stage = useStage();
const motionOf = useMotion<CardEvent>();

/** Caught cards stay at the end of the row until the animation has highlighted them and swept them away. */
const cards = computed(() => {
  const caught = motionOf('caught');
  const played = motionOf('played');
  const motion = caught ?? played;
  const ranks = [...props.row, ...(caught?.event.cards ?? [])];
  return ranks.map((rank, index) => ({
    rank,
    arriving: Boolean(played) && index === ranks.length - 1,
    leaving: index >= props.row.length,
    tempting: index >= ranks.length - (props.lit ?? 0),
    style: {
      '--place': props.places.inRow(index, ranks.length),
      '--hand': played && props.places.playedFrom(played.event.seat),
      '--pile': caught && props.places.sweptTo(caught.event.seat),
      '--index': index,
      '--duration': `${motion?.duration ?? 0}ms`,
      '--order': (index - props.row.length) / (ranks.length - props.row.length || 1),
    },
  }));
});
</script>

<template>
  <ol :aria-label="t('table.row')">
    <li
      v-for="({ rank, arriving, leaving, tempting, style }, index) in cards"
      :key="`${index}-${rank}`"
      :class="[
        'playing-card',
        { arriving, leaving, tempting, turning: arriving && !playedFaceUp, sliding: stage.motion },
      ]"
      :style="style"
      :aria-label="rank"
    >
      <div class="front"><CardFace :rank="rank" /></div>
      <div v-if="arriving && !playedFaceUp" class="back travel"><CardBack /></div>
      <div v-if="leaving || tempting" class="light" />
    </li>
  </ol>
</template>

<style scoped>
.playing-card {
  transform: var(--place);
}

.playing-card > div {
  position: absolute;
  inset: 0;
  border-radius: 8% / 6%;
}

.front {
  box-shadow: -0.1em 0.12em 0.3em var(--shadow-deep);
}

.sliding {
  transition: transform calc(var(--duration) * 0.6) var(--ease-out);
}

.arriving {
  animation: arrive calc(var(--duration) * 0.85) var(--ease-out);
}

.turning .front {
  animation: turn-up calc(var(--duration) * 0.5) linear;
}

.back {
  transform: scaleX(0);
  animation: turn-up calc(var(--duration) * 0.5) linear reverse;
}

.leaving {
  animation: sweep calc(var(--duration) * 0.34) calc(var(--duration) * (0.66 - var(--order) * 0.12)) ease-in forwards;
}

.light {
  box-shadow:
    0 0 0 0.22em var(--brass),
    0 0 1.1em 0.3em var(--brass-lit);
  animation: light 90ms calc(var(--duration) * var(--order) * 0.35) backwards;
}

.tempting > div {
  transform: translateY(-6%);
}

@keyframes arrive {
  from {
    transform: var(--hand);
  }
}

@keyframes light {
  from {
    opacity: 0;
  }
}

@keyframes sweep {
  75% {
    opacity: 1;
  }

  100% {
    opacity: 0;
    transform: var(--pile);
  }
}
</style>
