<script setup lang="ts">
// This component shows the four dice that the players share, each with what taking it would do.
import { computed, useTemplateRef, watch } from 'vue';
import type { QuaysideEvent, QuaysidePreview, QuaysideView, TakeDie } from '../../../engine/games/quayside/types.ts';
import { useKeys } from '../../app/use-keys.ts';
import MarkBadge from '../../table/MarkBadge.vue';
import { useMotion, useStage } from '../../table/stage.ts';
import DieFace from '../../ui/art/DieFace.vue';
import { formatCaption, formatLeaves, formatOption } from './format.ts';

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
    <div v-for="({ face, motion, option, mark }, slot) in dice" :key="slot" class="die">
      <button
        type="button"
        :class="['stack', { pointed: option && pointed === face }]"
        :aria-disabled="!mayTake"
        :aria-label="option ? formatOption(option.move, stage.nameOf) : String(face ?? t('quayside.dice'))"
        :aria-description="option && formatLeaves(option, stage.nameOf)"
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
        <span :class="['effect', option?.move.effect]">
          {{ option && formatCaption(option.move) }}
          <span v-if="option?.move.pay" class="lap">{{ t('quayside.lap', { pay: option.move.pay }) }}</span>
        </span>
      </button>
      <MarkBadge v-if="mark" :mark="mark" />
    </div>
  </div>
</template>

<style scoped>
.dice {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 8.6em));
  justify-content: center;
  gap: 0.3em;
  margin-top: 1.5em;
  outline: none;
}

.die {
  position: relative;
  display: grid;
}

button {
  align-items: center;
  gap: 0.4em;
  padding: 0.5em 0.2em 0.2em;
  border: 0;
  border-radius: var(--radius);
  background: none;
}

[aria-disabled='false'] {
  cursor: pointer;
}

.pointed {
  background: var(--felt-deep);
}

.place {
  display: grid;
  justify-items: center;
  width: 5.4em;
  height: 5.8em;
  border-radius: 1.3em;
  box-shadow: inset 0 0 0 1px var(--felt-line);
}

.place > svg {
  width: 100%;
  transform: rotate(var(--tilt));
  transition: transform 0.15s;
}

.pointed .place > svg {
  transform: translateY(-0.25em) scale(1.06);
}

.mark {
  position: absolute;
  bottom: calc(100% - 0.45em);
  justify-self: center;
  flex-direction: row;
  gap: 0.3em;
}

/* The caption reserves room for two lines and the pay for a lap, so that the dice never shift. */
.effect {
  min-height: 3.6em;
  font-size: max(11px, 1em);
  font-weight: 650;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.lap {
  display: block;
}

.toll {
  color: var(--bad);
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
