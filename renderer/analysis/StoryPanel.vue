<script setup lang="ts">
// This panel lists the notable moments of a game that has no choices to grade.
import type { Story } from '../../engine/core/evaluator.ts';
import { useStage } from '../table/stage.ts';
import SeatMark from '../ui/art/SeatMark.vue';

defineProps<{ review: Story }>();
defineEmits<{ seek: [step: number] }>();
const stage = useStage();
const LISTS = ['catches', 'leads'] as const;
</script>

<template>
  <div class="panel stack story">
    <section v-for="name in LISTS" :key="name">
      <h2 class="label">{{ t(`review.${name}`) }}</h2>
      <ol v-if="review[name].length > 0">
        <li v-for="{ turn, round, seat, cards } in review[name]" :key="turn">
          <button type="button" class="row figures" @click="$emit('seek', turn - 1)">
            <SeatMark :seat="seat" />
            <strong class="grow clip">{{ stage.nameOf(seat) }}</strong>
            {{ t('count.cards', { count: cards }) }}
            <span class="link">{{ t('review.roundOf', { round }) }}</span>
          </button>
        </li>
      </ol>
      <p v-else class="soft">{{ t('review.nothingYet') }}</p>
    </section>
  </div>
</template>

<style scoped>
.story {
  flex: 0 1 auto;
  gap: 0.6em;
  max-height: 55%;
  padding: 0.6em 0.7em;
  overflow-y: auto;
}

h2 {
  font-family: inherit;
}

button {
  width: 100%;
  padding: 0.25em 0;
  border: 0;
  background: none;
  text-align: left;
  cursor: pointer;
}
</style>
