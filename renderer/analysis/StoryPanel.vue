<script setup lang="ts">
import type { Story } from '../../engine/core/evaluator.ts';
import SeatMark from '../ui/art/SeatMark.vue';

defineProps<{ gameId: number; review: Story; names: string[] }>();
const LISTS = ['catches', 'leads'] as const;
</script>

<template>
  <p class="soft">{{ t('review.noChoices') }}</p>
  <div class="columns">
    <section v-for="name in LISTS" :key="name" class="panel stack">
      <h2>{{ t(`review.${name}`) }}</h2>
      <ol v-if="review[name].length > 0">
        <li v-for="{ turn, round, seat, cards } in review[name]" :key="turn">
          <RouterLink :to="`/replay/${gameId}?step=${turn - 1}`" class="row figures">
            <SeatMark :seat="seat" />
            <strong class="grow clip">{{ names[seat] }}</strong>
            {{ t('count.cards', cards) }}
            <span class="flip">{{ t('review.roundOf', { round }) }}</span>
          </RouterLink>
        </li>
      </ol>
      <p v-else class="soft">{{ t('review.nothingYet') }}</p>
    </section>
  </div>
</template>

<style scoped>
ol {
  max-height: 12em;
  overflow-y: auto;
}

a {
  padding: 0.4em;
  outline-offset: -3px;
}

.flip {
  min-width: 5em;
  color: var(--accent);
  text-align: right;
  text-decoration: underline;
}
</style>
