<script setup lang="ts">
// This card seats the Otter. The slider beside it sets a rating, in place of the players' own.
import { computed, ref, useTemplateRef } from 'vue';
import type { OtterOffer } from '../../electron/contract/index.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppButton from '../ui/controls/AppButton.vue';
import RangeSlider from '../ui/controls/RangeSlider.vue';
import { formatOtter, inRange } from './otter.ts';
import type { SeatDraft } from './seats.ts';

const props = defineProps<{ offer: OtterOffer; seated?: SeatDraft }>();
defineEmits<{ choose: [strength: number | undefined] }>();

const NOTCH = 10;
const strength = ref(props.seated?.strength);
const notch = computed({
  get: () => Math.round((strength.value ?? props.offer.rating) / NOTCH),
  set: (value) => (strength.value = inRange(value * NOTCH, props.offer)),
});
const card = useTemplateRef('card');

/** The pressed button goes away, so the focus moves to the card, which says the rating that is now in force. */
function follow(): void {
  strength.value = undefined;
  card.value?.focus();
}
</script>

<template>
  <div class="otter on-paper" :class="{ seated: seated?.who === 'otter' }">
    <button
      ref="card"
      type="button"
      class="row card"
      :aria-current="seated?.who === 'otter'"
      @click="$emit('choose', strength)"
    >
      <PlayerAvatar name="otter" computer="otter" />
      <span class="stack words">
        <span class="row wrap heading">
          <strong>{{ t('opponent.otter.name') }}</strong>
          <span class="label figures">{{ formatOtter(strength, offer) }}</span>
          <span v-if="strength === undefined" class="suggested">{{ t('ladder.suggested') }}</span>
        </span>
        <small class="soft">{{ t(strength === undefined ? 'otter.follows' : 'otter.stays') }}</small>
      </span>
    </button>
    <div class="stack dial">
      <div class="row">
        <small class="soft figures">{{ offer.least }}</small>
        <RangeSlider
          v-model="notch"
          :label="t('otter.slider')"
          :min="Math.floor(offer.least / NOTCH)"
          :max="Math.ceil(offer.most / NOTCH)"
          :value-text="String(strength ?? offer.rating)"
          @keydown.enter.prevent="$emit('choose', strength)"
        />
        <small class="soft figures">{{ offer.most }}</small>
      </div>
      <div class="row under">
        <small v-if="strength === undefined" class="soft">{{ t('otter.slide') }}</small>
        <template v-else>
          <AppButton look="quiet" @click="follow">{{ t('otter.reset') }}</AppButton>
          <AppButton look="main" @click="$emit('choose', strength)">{{
            t('otter.seat', { rating: strength })
          }}</AppButton>
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.otter {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: 3fr 2fr;
  align-items: center;
  border-radius: var(--radius);
  background: var(--paper);
  box-shadow: 0 0.2em 0.5em var(--shadow-deep);
}

.seated {
  box-shadow: 0 0 0 0.28em var(--brass);
}

.card {
  align-self: stretch;
  gap: 0.8em;
  padding: 0.5em 0.9em;
  border: 0;
  border-radius: var(--radius) 0 0 var(--radius);
  background: none;
  line-height: 1.25;
  text-align: start;
  cursor: pointer;
}

.card:hover {
  background: var(--paper-shade);
}

.card:focus-visible {
  outline-color: var(--ink);
  outline-offset: -0.3em;
}

.avatar {
  font-size: 2em;
}

.words {
  gap: 0.15em;
}

.heading {
  gap: 0 0.6em;
}

strong {
  font: 620 1.25em var(--font-display);
}

.suggested {
  padding: 0.05em 0.6em;
  border: 1px solid var(--brass-deep);
  border-radius: 1em;
  background: var(--brass-lit);
  font-size: max(11px, 0.78em);
  font-weight: 650;
}

.dial {
  gap: 0;
  padding: 0.3em 0.9em 0.4em;
  border-inline-start: 1px solid var(--paper-shade);
}

.dial input {
  outline-offset: -0.15em;
}

.dial .figures {
  flex: none;
}

.under {
  flex-wrap: wrap;
  justify-content: center;
  min-height: 2.3em;
}

.under button {
  min-height: 0;
  padding-block: 0.3em;
  font-size: 0.9em;
}

@media (forced-colors: active) {
  .otter {
    border: 1px solid;
  }

  .seated {
    border: 4px solid SelectedItem;
  }
}
</style>
