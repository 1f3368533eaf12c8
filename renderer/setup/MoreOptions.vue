<script setup lang="ts">
// This dialog holds the rarely used options: a match, the order of play, a very large table, house rules and a seed.
import { computed } from 'vue';
import { WINS_NEEDED } from '../../electron/contract/values.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { t } from '../app/i18n.ts';
import { GAME_UIS } from '../games/index.ts';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import TextField from '../ui/controls/TextField.vue';
import ToggleSwitch from '../ui/controls/ToggleSwitch.vue';
import { LARGEST_BY_HAND } from './seat-places.ts';

defineProps<{ game: GameId; seatCounts: readonly number[]; seedError?: string }>();
defineEmits<{ close: [] }>();
const winsNeeded = defineModel<number>('winsNeeded', { required: true });
const drawSeating = defineModel<boolean>('drawSeating', { required: true });
const seatCount = defineModel<number>('seatCount', { required: true });
const rules = defineModel<HouseRules>('rules', { required: true });
const seed = defineModel<string>('seed', { required: true });

const matchLengths = computed(() =>
  WINS_NEEDED.map((value) => ({ value, label: value > 1 ? t('match.firstTo', { count: value }) : t('match.oneGame') })),
);
</script>

<template>
  <AppDialog :title="t('setup.more')" class="options" @close="$emit('close')">
    <form class="stack" @submit.prevent="$emit('close')">
      <ChoiceGroup v-model="winsNeeded" :label="t('match.title')" :options="matchLengths" />
      <ChoiceGroup
        v-if="Math.max(...seatCounts) > LARGEST_BY_HAND"
        v-model="seatCount"
        :label="t('setup.seatCount')"
        :options="seatCounts.map((value) => ({ value, label: String(value) }))"
      />
      <ToggleSwitch v-model="drawSeating" :label="t('setup.drawSeating')" :hint="t('setup.drawSeatingHint')" />
      <template v-if="GAME_UIS[game].HouseRules">
        <component :is="GAME_UIS[game].HouseRules" v-model="rules" />
        <small class="soft">{{ t('house.text') }}</small>
      </template>
      <TextField v-model="seed" :label="t('house.seed')" :error="seedError" :autofocus="Boolean(seedError)" />
      <div class="row">
        <small class="soft grow">{{ t('house.seedHint') }}</small>
        <AppButton submit>{{ t('setup.done') }}</AppButton>
      </div>
    </form>
  </AppDialog>
</template>

<style scoped>
dialog.options {
  --gap: 0.7em;

  width: 38em;
}
</style>
