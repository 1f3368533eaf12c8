<script setup lang="ts">
import { labelled, SPEEDS } from '../options.ts';
import { useSettings } from '../stores/settings.ts';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import { useKeys } from '../use-keys.ts';

const speed = useSettings().model('speed');
useKeys(Object.fromEntries(SPEEDS.map((value, index) => [index + 1, () => (speed.value = value)])));
</script>

<template>
  <ChoiceGroup
    v-model="speed"
    class="speeds"
    :label="$t('speed.label')"
    :options="labelled(SPEEDS, 'speed.*')"
    hide-label
  />
</template>

<style scoped>
.speeds {
  font-size: 0.88em;
}
</style>
