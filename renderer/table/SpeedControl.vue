<script setup lang="ts">
import { labelled, SPEEDS } from '../options.ts';
import { useSettings } from '../stores/settings.ts';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import { useKeys } from '../use-keys.ts';

const settings = useSettings();
useKeys(Object.fromEntries(SPEEDS.map((speed, index) => [index + 1, () => settings.change({ speed })])));
</script>

<template>
  <ChoiceGroup
    class="speeds"
    :model-value="settings.values.speed"
    :label="$t('speed.label')"
    :options="labelled(SPEEDS, 'speed.*')"
    hide-label
    @update:model-value="(speed) => settings.change({ speed })"
  />
</template>

<style scoped>
.speeds {
  font-size: 0.88em;
}
</style>
