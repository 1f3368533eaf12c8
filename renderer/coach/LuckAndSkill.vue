<script setup lang="ts">
import { computed } from 'vue';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import { t } from '../i18n.ts';
import { wordChance, wordPoints } from './coach-words.ts';

const props = defineProps<{ review: GradedReview; names: string[]; seat: number }>();

const own = (chance: number): number => (props.seat === 0 ? chance : 1 - chance);
const swing = computed(() => own(props.review.end) - own(props.review.start));
/** All four from the chosen player's side: the opponent's good luck is their loss. */
const parts = computed(() =>
  [props.seat, 1 - props.seat].flatMap((seat) =>
    (['luck', 'skill'] as const).map((cause) => ({
      label: t(`review.${cause}Of`, { name: props.names[seat] }),
      change: props.review.players[seat][cause] * (seat === props.seat ? 1 : -1),
    })),
  ),
);
const widest = computed(() => Math.max(0.01, ...parts.value.map(({ change }) => Math.abs(change))));
</script>

<template>
  <section class="panel stack">
    <h2>{{ $t('review.split') }}</h2>
    <p class="soft">
      {{
        $t('review.swing', {
          name: names[seat],
          start: wordChance(own(review.start)),
          end: wordChance(own(review.end)),
        })
      }}
    </p>
    <dl class="figures">
      <div v-for="({ label, change }, index) in parts" :key="index">
        <dt class="clip">{{ label }}</dt>
        <dd :class="['row', change < 0 ? 'bad' : 'good']">
          <span class="grow axis"><i :style="{ transform: `scaleX(${change / widest})` }" /></span>
          <strong>{{ wordPoints(change) }}</strong>
        </dd>
      </div>
      <div class="total">
        <dt>{{ $t('review.total') }}</dt>
        <dd class="row">
          <span class="grow" /><strong>{{ wordPoints(swing) }}</strong>
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
section {
  gap: 0.6em;
}

dl > div {
  display: grid;
  grid-template-columns: 2fr 3fr;
  padding-block: 0.3em;
}

.total {
  border-top: 1px solid var(--line-strong);
  font-weight: 650;
}

strong {
  width: 3.6em;
  text-align: right;
}

i {
  display: block;
  width: 50%;
  height: 0.9em;
  margin-left: 50%;
  background: currentColor;
  transform-origin: left;
  forced-color-adjust: none;
}

.axis {
  padding-block: 0.25em;
  background: linear-gradient(var(--line-strong) 0 0) center / 1px 100% no-repeat;
}
</style>
