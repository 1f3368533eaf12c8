<script setup lang="ts">
import { computed } from 'vue';
import type { Noun } from '../../electron/locales/noun.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { t, tChecked, tIfAny } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { formatChange, formatExactChance } from './format.ts';
import { splitSwing, type Part } from './split.ts';

const props = defineProps<{ game: GameId; review: GradedReview; names: Noun[]; seat: number }>();
const { hasSecrets } = useSettings().boot.games[props.game];
const LABELS = {
  luck: hasSecrets ? 'drawsOf' : 'luckOf',
  skill: 'skillOf',
  drift: hasSecrets ? 'hiddenHands' : 'drift',
} as const;

const split = computed(() => splitSwing(props.review, props.seat));
const parts = computed(() => split.value.parts);
function labelOf({ cause, isOwn }: Part): string {
  const label = LABELS[cause];
  if (isOwn || props.names.length === 2)
    return t(`review.${label}`, { name: props.names[isOwn ? props.seat : 1 - props.seat] });
  return tIfAny(`review.others.${label}`) || tChecked(`review.${label}`);
}
const widest = computed(() => Math.max(0.01, ...parts.value.map(({ change }) => Math.abs(change))));
</script>

<template>
  <section class="panel stack">
    <h2>{{ t('review.split') }}</h2>
    <p class="soft">
      {{
        t('review.swing', {
          name: names[seat],
          start: formatExactChance(split.start),
          end: formatExactChance(split.end),
        })
      }}
    </p>
    <dl class="figures">
      <div v-for="(part, index) in parts" :key="index">
        <dt class="clip">{{ labelOf(part) }}</dt>
        <dd :class="['row', part.change < 0 ? 'bad' : 'good']">
          <span class="grow axis"><i :style="{ transform: `scaleX(${part.change / widest})` }" /></span>
          <strong>{{ formatChange(part.change) }}</strong>
        </dd>
      </div>
      <div class="total">
        <dt>{{ t('review.total') }}</dt>
        <dd class="row">
          <span class="grow" /><strong>{{ formatChange(split.end - split.start) }}</strong>
        </dd>
      </div>
    </dl>
    <small class="soft">
      {{ t('review.fromTheirSide', { name: names[seat] }) }} {{ widest > 1 ? t('review.past100') : '' }}
    </small>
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
  width: 4.6em;
  text-align: right;
  white-space: nowrap;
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
