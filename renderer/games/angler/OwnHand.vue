<script setup lang="ts">
// This component shows the hand at the bottom of the table, and lets the player pick and play a card.
import { computed, ref, useTemplateRef, watchEffect } from 'vue';
import type { AnglerPreview, AnglerView, PlayCard } from '../../../engine/games/angler/types.ts';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import { t } from '../../app/i18n.ts';
import { useLiveGame } from '../../table/live-game.ts';
import HandFan from './HandFan.vue';
import type { SeatPlace } from './layout.ts';
import { useHandKeys } from './use-hand-keys.ts';

const props = defineProps<{ seat: number; place: SeatPlace; view: AnglerView; gap: number; catches?: AnglerPreview }>();
const picked = defineModel<number | undefined>('picked');
const live = useLiveGame();
const group = useTemplateRef('group');

/** `catches` is filled only while this seat is asked for a card, so it also tells whether the hand can be played. */
const playable = computed(() => (props.catches?.length ? (props.view.hands[props.seat] ?? []) : []));
const [pointed, focused] = [ref<number>(), ref<number>()];
watchEffect(() => {
  if (playable.value.length === 0) pointed.value = focused.value = undefined;
  picked.value = pointed.value ?? focused.value;
});

function onFocus(index: number): void {
  focused.value = index;
  pointed.value = undefined;
}

function play(card: Rank): void {
  const step: PlayCard = { kind: 'play', card };
  // Focus moves from the played card to the whole hand, so that a second Enter cannot play another card.
  if (live.choose(step)) group.value?.focus({ preventScroll: true });
}

function labelOf(card: Rank, takes = 0): string {
  return takes > 0 ? t('angler.playToCatch', { card, cards: takes }) : t('angler.play', { card });
}

useHandKeys(playable, focused, (index) => group.value?.querySelectorAll('button')[index]?.focus());
</script>

<template>
  <div
    ref="group"
    class="hand"
    role="toolbar"
    tabindex="-1"
    :aria-label="t('angler.hand')"
    data-answers
    @keydown.esc="group?.closest<HTMLElement>('[role=application]')?.focus()"
  >
    <HandFan v-slot="{ rank, index }" :seat="seat" :place="place" :view="view" :gap="gap" :raised="picked">
      <button
        v-if="playable.length > 0"
        type="button"
        :aria-label="labelOf(rank, catches?.[index])"
        data-preview
        @pointerdown="pointed = index"
        @pointermove="pointed = index"
        @pointerleave="pointed = undefined"
        @focus="onFocus(index)"
        @blur="focused = undefined"
        @click="play(rank)"
      >
        <span v-if="index === picked && catches?.[index]" class="takes figures">+{{ catches[index] }}</span>
      </button>
    </HandFan>
  </div>
</template>

<style scoped>
.hand {
  outline: none;
}

button {
  position: absolute;
  inset: 0;
  padding: 0;
  border: 0;
  border-radius: 8% / 6%;
  background: none;
  cursor: pointer;
}

.raised button {
  top: -11%;
}

/* The raised card has a ring of its own. */
.raised button:focus-visible {
  outline: none;
}

.takes {
  position: absolute;
  top: -0.9em;
  left: 50%;
  padding: 0.05em 0.5em;
  border: 1px solid var(--brass-deep);
  border-radius: 1em;
  background: var(--brass-lit);
  color: var(--ink);
  font-weight: 750;
  translate: -50%;
}
</style>
