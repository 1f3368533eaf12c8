<script setup lang="ts">
// The player's money lies in a rack as chips. The rack is one slider, and the chips that it takes rise out of the row.
import { computed } from 'vue';
import { money } from '../../app/i18n.ts';
import { chipsOf, RACK_CHIPS, stakeOf } from './stake.ts';

const props = defineProps<{ balance: number; stake?: number }>();
const emit = defineEmits<{ take: [stake: number | undefined] }>();

const MARKS = { quarter: RACK_CHIPS / 4, half: RACK_CHIPS / 2, all: RACK_CHIPS };
/** Several counts of chips can come to one stake when the balance is tiny, so the count last chosen is kept. */
let chosen = 0;
const taken = computed(() => {
  const { stake, balance } = props;
  if (!stake) return 0;
  return stakeOf(chosen, balance) === stake ? chosen : chipsOf(stake, balance);
});

function take({ target }: Event): void {
  chosen = (target as HTMLInputElement).valueAsNumber;
  emit('take', stakeOf(chosen, props.balance) || undefined);
}
</script>

<template>
  <div class="rack" :style="{ '--chips': RACK_CHIPS }">
    <input
      type="range"
      min="0"
      :max="RACK_CHIPS"
      :value="taken"
      :aria-label="t('ask.bet.slider')"
      :aria-valuetext="money(stake ?? 0)"
      @input="take"
    />
    <div class="chips" aria-hidden="true">
      <span v-for="chip in RACK_CHIPS" :key="chip" :class="['chip', { taken: chip <= taken }]" />
    </div>
    <small v-for="(chip, mark) in MARKS" :key="mark" :style="{ '--chip': chip }" aria-hidden="true">
      {{ t(`ask.bet.preset.${mark}`) }}
    </small>
  </div>
</template>

<style scoped>
.rack {
  --pitch: calc(100% / (var(--chips) + 1));

  position: relative;
  height: 3.9em;
  margin-right: 0.7em;
}

.rack::before {
  content: '';
  position: absolute;
  inset: 1.4em -0.7em 0 0;
  border-radius: 0.6em;
  background: linear-gradient(var(--wood), var(--wood-lit) 55%, var(--wood) 60%);
  box-shadow: 0 0 0 1px var(--brass-deep);
}

/* The slider's thumb is one chip wide, so that each value lies under its chip. The first place, for none, is empty. */
input {
  position: absolute;
  z-index: 1;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: 0.6em;
  background: none;
  appearance: none;
  cursor: pointer;
  container-type: inline-size;
}

input::-webkit-slider-thumb {
  width: calc(100cqw / (var(--chips) + 1));
  height: 3em;
  opacity: 0;
  appearance: none;
}

.chips {
  position: absolute;
  inset: 0.5em 0 1.2em var(--pitch);
  display: grid;
  grid-template-columns: repeat(var(--chips), minmax(0, 1fr));
  justify-items: center;
}

/* The chips overlap like a spread deck, each a little wider than its place. */
.chip {
  width: 2.2em;
  height: 2.2em;
  border-radius: 50%;
  background:
    radial-gradient(closest-side, var(--seat) 46%, var(--paper) 49% 54%, var(--seat) 57% 70%, transparent 73%),
    repeating-conic-gradient(var(--paper) 0 22deg, var(--seat) 24deg 58deg, var(--paper) 60deg);
  box-shadow:
    0 0 0 1px var(--ink),
    -0.12em 0.1em 0 1px var(--shadow-deep);
  transition: transform 0.12s;
}

.taken {
  box-shadow:
    0 0 0 1px var(--ink),
    0 0 0 0.2em var(--brass-lit);
  transform: translateY(-0.6em);
}

small {
  position: absolute;
  right: calc((var(--chips) - var(--chip)) * var(--pitch));
  bottom: 0;
  padding-right: 0.3em;
  border-right: 2px solid var(--brass-lit);
  font-size: max(11px, 0.78em);
  font-weight: 600;
  line-height: max(11px, 1.3em - 3px);
}
</style>
