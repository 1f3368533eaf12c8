<script setup lang="ts">
import type { HookTypes } from '../../../engine/games/hook/types.ts';
import { ruleModel } from '../../table/current-game.ts';
import ToggleSwitch from '../../ui/controls/ToggleSwitch.vue';

const rules = defineModel<HookTypes['rules']>({ required: true });
const courseShuffle = ruleModel(rules, 'courseShuffle', false);
</script>

<template>
  <ToggleSwitch v-model="courseShuffle" :label="t('house.courseShuffle')" :hint="t('house.courseShuffleHint')" />
</template>
