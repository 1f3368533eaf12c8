<script setup lang="ts">
import { useLiveGame } from '../table/live-game.ts';
import ToggleSwitch from '../ui/controls/ToggleSwitch.vue';

const live = useLiveGame();
</script>

<template>
  <ToggleSwitch
    :model-value="!live.reached?.isUncovered"
    :label="t('table.cover')"
    @update:model-value="(isOn) => live.amend((source) => source.switchCover?.(isOn))"
  />
</template>
