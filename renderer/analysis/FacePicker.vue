<script setup lang="ts">
// While exploring, the player picks each die's face on the table, or has it thrown.
import type { ExploredAdvice } from '../../electron/contract/index.ts';
import { FACES } from '../../electron/contract/values.ts';
import type { Roll } from '../../engine/core/step.ts';
import { useAnswerGuard } from '../app/answer-guard.ts';
import { useKeys } from '../app/use-keys.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useStage } from '../table/stage.ts';
import DieFace from '../ui/art/DieFace.vue';
import SeatMark from '../ui/art/SeatMark.vue';
import AppButton from '../ui/controls/AppButton.vue';
import { formatChance } from './format.ts';

const props = defineProps<{ seat: number; throws: ExploredAdvice['throws'] }>();
const live = useLiveGame();
const guard = useAnswerGuard();
const stage = useStage();

function pick(face: number): void {
  const step: Roll = { kind: 'roll', face };
  live.choose(step);
}
const throwDie = (): void => pick(FACES[Math.floor(Math.random() * FACES.length)]);

function chanceAfter(face: number): string {
  const chance = props.throws?.find(({ step }) => step.face === face)?.chance;
  return chance === undefined ? '' : formatChance(chance);
}

useKeys({ ...Object.fromEntries(FACES.map((face) => [face, () => pick(face)])), ' ': throwDie }, undefined, {
  first: true,
});
</script>

<template>
  <div class="row picker" role="toolbar" data-answers :aria-busy="guard.isShut" :aria-label="t('explore.faces')">
    <SeatMark :seat="seat" />
    <button
      v-for="face in FACES"
      :key="face"
      type="button"
      class="face figures"
      :aria-label="t('explore.face', { face, name: stage.nameOf(seat), chance: chanceAfter(face) })"
      @click="pick(face)"
    >
      <DieFace :face="face" />
      <span>{{ chanceAfter(face) }}</span>
    </button>
    <AppButton look="main" shortcut="Space" @click="throwDie">{{ t('explore.throw') }}</AppButton>
  </div>
</template>

<style scoped>
.picker {
  justify-content: center;
  gap: 0.3em;
  width: 100%;
  font-size: max(11px, 1em);
}

.face {
  display: grid;
  justify-items: center;
  min-width: 2.7em;
  padding: 0;
  border: 0;
  border-radius: 0.4em;
  background: none;
  font-weight: 650;
  line-height: 1.15;
  cursor: pointer;
}

.face svg {
  width: 2.2em;
  transition: transform 0.15s;
}

.face:hover svg {
  transform: scale(1.12);
}

.face span {
  min-height: 1.15em;
}
</style>
