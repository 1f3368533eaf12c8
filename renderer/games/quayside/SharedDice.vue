<script setup lang="ts">
// The four shared dice lie on a barge's deck. Under each, the hull says what taking it would do.
import { computed, useTemplateRef, watch } from 'vue';
import type { QuaysideEvent, QuaysidePreview, QuaysideView, TakeDie } from '../../../engine/games/quayside/types.ts';
import { useKeys } from '../../app/use-keys.ts';
import MarkBadge from '../../table/MarkBadge.vue';
import { useMotion, useStage } from '../../table/stage.ts';
import DieFace from '../../ui/art/DieFace.vue';
import DieCaption from './DieCaption.vue';
import { formatLeaves, formatOption } from './format.ts';

const props = defineProps<{ view: QuaysideView; options: QuaysidePreview; mayTake: boolean }>();
const pointed = defineModel<number | undefined>('pointed');
defineEmits<{ take: [face: number] }>();
const stage = useStage();
const motionOf = useMotion<QuaysideEvent>();
const group = useTemplateRef('group');

const dice = computed(() =>
  props.view.dice.map((face, slot) => {
    const [moving, throwing] = [motionOf('moved'), motionOf('thrown')].map((motion) =>
      motion?.event.slot === slot ? motion : undefined,
    );
    return {
      face: face ?? moving?.event.face,
      motion: moving ?? throwing,
      option: props.options.find(({ move }) => move.face === face),
      mark: props.view.dice.indexOf(face) === slot && stage.marks.find(({ step }) => (step as TakeDie).face === face),
    };
  }),
);

function focusNext(by: 1 | -1): void {
  const buttons = [...(group.value?.querySelectorAll('button') ?? [])];
  const from = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(from < 0 ? Math.min(0, by) : (from + by) % buttons.length)?.focus();
}
useKeys({ ArrowLeft: () => focusNext(-1), ArrowRight: () => focusNext(1) }, () => props.mayTake);
// After a move, focus goes from the die to the whole group, so that a late Enter cannot take another die.
watch(
  () => props.mayTake,
  () => group.value?.contains(document.activeElement) && group.value.focus({ preventScroll: true }),
);
</script>

<template>
  <div ref="group" class="dice" role="toolbar" tabindex="-1" data-answers :aria-label="t('quayside.dice')">
    <div
      v-for="({ face, motion, option, mark }, slot) in dice"
      :key="slot"
      :class="['die stack', { pointed: option && pointed === face }]"
    >
      <button
        type="button"
        :aria-disabled="!mayTake"
        :aria-label="option ? formatOption(option.move, stage.nameOf) : String(face ?? t('quayside.dice'))"
        :aria-description="option && formatLeaves(option, stage.nameOf)"
        :data-preview="mayTake || undefined"
        @pointerenter="pointed = face"
        @focus="pointed = face"
        @pointerleave="pointed = undefined"
        @blur="pointed = undefined"
        @click="face && $emit('take', face)"
      >
        <span class="place">
          <DieFace
            v-if="face"
            :key="motion?.id"
            :face="face"
            :class="motion?.event.type"
            :style="{ '--ms': `${motion?.duration}ms`, '--tilt': `${((face * 5 + slot * 9) % 13) - 6}deg` }"
          />
        </span>
      </button>
      <p class="effect" aria-hidden="true"><DieCaption v-if="option" :move="option.move" /></p>
      <MarkBadge v-if="mark" :mark="mark" />
    </div>
  </div>
</template>

<style scoped>
.dice {
  position: relative;
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  align-self: center;
  width: min(100%, 33em);
  padding: 0 0.7em 0.25em;
  outline: none;
}

/* The hull has a deck along its top, and a line of foam where it meets the water. */
.dice::before {
  --deck: calc(var(--die) * 0.36);

  content: '';
  position: absolute;
  inset: calc(var(--die) * 0.72 + 0.25em) 0 0;
  border-radius: 0.9em 0.9em 2.6em 2.6em / 0.9em 0.9em 3.4em 3.4em;
  background:
    repeating-linear-gradient(100deg, var(--timber-line) 0 1px, transparent 1.5px 1.1em) top / 100% var(--deck)
      no-repeat,
    linear-gradient(var(--timber) var(--deck), var(--brass) 0 calc(var(--deck) + 0.2em), transparent 0),
    var(--hull);
  box-shadow:
    0 0.14em 0 var(--on-water-soft),
    0 0.5em 0 var(--ripple);
}

/* The captions are gone while a move is shown, so a banner there covers nothing. */
.dice::after {
  content: '';
  position: absolute;
  inset: calc(var(--die) + 1.1em) 0 0;
  pointer-events: none;
  anchor-name: --moment;
}

.die {
  position: relative;
  align-items: center;
  gap: calc(var(--die) * 0.08 + 0.25em);
  padding: 0.25em 0.45em 0;
  text-align: center;
}

button {
  padding: 0;
  border: 0;
  background: none;
  outline: none;
}

/* The button reaches over its caption, which its name already says. */
button::after {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: var(--radius);
  outline-offset: -1px;
}

button:focus-visible::after {
  outline: 3px solid var(--focus);
}

[aria-disabled='false'] {
  cursor: pointer;
}

.place {
  display: grid;
  width: calc(var(--die) * 0.94);
  height: var(--die);
}

.place > svg {
  width: 100%;
  transform: rotate(var(--tilt));
  transition: transform 0.15s;
}

.pointed .place > svg {
  transform: scale(1.08);
}

.pointed .effect {
  color: var(--brass-lit);
}

.mark {
  position: absolute;
  bottom: 100%;
  flex-direction: row;
  gap: 0.3em;
  padding-block: 0;
  padding-inline: 0.3em;
  font-size: max(11px, 0.88em);
}

/* The caption reserves room for its figures, its words and the pay for a lap, so that the dice never shift. */
.effect {
  display: grid;
  align-content: center;
  min-height: 3.65em;
  color: var(--on-water-soft);
  font-size: max(11px, 0.88em);
  font-weight: 580;
  line-height: 1.1;
  overflow-wrap: anywhere;
}

.moved {
  animation: lift var(--ms) both;
}

.thrown {
  animation: tumble var(--ms) var(--ease-out);
}

@keyframes lift {
  20%,
  75% {
    opacity: 1;
    transform: translateY(-0.7em) scale(1.15);
  }

  100% {
    opacity: 0;
    transform: translateY(-1em) scale(0.8);
  }
}

@keyframes tumble {
  from {
    opacity: 0;
    transform: translate(2em, -3.5em) rotate(400deg) scale(1.3);
  }

  25% {
    opacity: 1;
  }
}
</style>
