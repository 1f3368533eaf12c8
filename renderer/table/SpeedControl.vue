<script setup lang="ts">
import { SPEEDS } from '../../electron/contract/values.ts';
import { labelled } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { useKeys } from '../app/use-keys.ts';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import { useStage } from './stage.ts';

const speed = useSettings().model('speed');
const stage = useStage();

const changeBy = (notches: number): unknown =>
  (speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + notches] ?? speed.value);
// On most keyboards, "=" is the plus key without Shift.
useKeys({ '-': () => changeBy(-1), '+': () => changeBy(1), '=': () => changeBy(1) });
useKeys(
  Object.fromEntries(SPEEDS.map((value, index) => [index + 1, () => (speed.value = value)])),
  () => !stage.ui?.answersByDigit,
);
</script>

<template>
  <ChoiceGroup
    v-model="speed"
    class="speeds"
    :label="t('speed.label')"
    :options="labelled(SPEEDS, 'speed.')"
    hide-label
  />
</template>

<style scoped>
.speeds {
  font-size: 0.88em;
}
</style>
