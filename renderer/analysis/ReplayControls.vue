<script setup lang="ts">
import { useKeys } from '../app/use-keys.ts';
import { usePlayback } from '../table/playback.ts';
import SpeedControl from '../table/SpeedControl.vue';
import AppButton from '../ui/controls/AppButton.vue';

/** `held` is true while the table asks a question or shows a line. That has the keys, so these buttons show none. */
const props = defineProps<{ slips?: { previous?: number; next?: number }; held: boolean }>();
const emit = defineEmits<{ seek: [step: number] }>();
const playback = usePlayback();

const seek = (step?: number): unknown => step !== undefined && emit('seek', step);
const keyUnlessHeld = (key: string): string | undefined => (props.held ? undefined : key);
const back = (): unknown => seek(playback.step - 1);

useKeys(
  {
    ' ': playback.toggle,
    ArrowLeft: back,
    ArrowRight: playback.forward,
    Home: () => seek(0),
    End: () => seek(Infinity),
    p: () => seek(props.slips?.previous),
    n: () => seek(props.slips?.next),
  },
  () => !props.held,
);
</script>

<template>
  <section class="row controls" :aria-label="t('playback.controls')" :data-step="playback.step">
    <SpeedControl />
    <slot />
    <span class="grow" />
    <AppButton
      v-if="slips"
      icon="previousSlip"
      :label="t('review.previousSlip')"
      :shortcut="keyUnlessHeld('P')"
      :disabled="slips.previous === undefined"
      data-repeatable
      @click="seek(slips.previous)"
    />
    <AppButton icon="back" :label="t('playback.previous')" :disabled="held" data-repeatable @click="back" />
    <AppButton
      :icon="playback.playing ? 'pause' : 'play'"
      :label="t(playback.playing ? 'table.pause' : 'playback.play')"
      :shortcut="keyUnlessHeld('Space')"
      :disabled="held"
      data-repeatable
      @click="playback.toggle"
    />
    <AppButton icon="forward" :label="t('playback.next')" :disabled="held" data-repeatable @click="playback.forward" />
    <AppButton
      v-if="slips"
      look="main"
      icon="nextSlip"
      :shortcut="keyUnlessHeld('N')"
      :disabled="slips.next === undefined"
      data-repeatable
      @click="seek(slips.next)"
      >{{ t('review.nextSlip') }}</AppButton
    >
  </section>
</template>

<style scoped>
.controls {
  gap: 0.3em;
  font-size: 0.9em;
  white-space: nowrap;
}

/* The speed's notches say enough where the row has no room for its name. */
@media (width < 1100px) {
  .controls :deep(.names) {
    display: none;
  }
}
</style>
