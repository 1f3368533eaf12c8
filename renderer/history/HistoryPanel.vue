<script setup lang="ts">
import { computed } from 'vue';
import type { Outcome } from '../../electron/contract/index.ts';
import type { Payload } from '../../electron/ipc/calls.ts';
import { call } from '../app/api.ts';
import { labelled, t, type Labelled } from '../app/i18n.ts';
import { useRemembered } from '../app/navigation.ts';
import { useQuery } from '../app/use-query.ts';
import { GAME_IDS } from '../games/index.ts';
import SelectField from '../ui/controls/SelectField.vue';
import { describeOpponent } from './format.ts';
import HistoryList from './HistoryList.vue';

const props = defineProps<{ profileId?: number }>();

const OUTCOMES: Outcome[] = ['won', 'lost', 'drawn', 'abandoned', 'unfinished'];
const filter = useRemembered<Payload<'games.history'>>('filter', { profileId: props.profileId });

const orAny = <Value,>(options: Labelled<Value>[]): Labelled<Value | undefined>[] => [
  { value: undefined, label: t('history.any') },
  ...options,
];
const met = useQuery(async () => (props.profileId ? call('games.opponents', { profileId: props.profileId }) : []));
const opponents = computed(() => met.value?.map((value) => ({ value, label: describeOpponent(value).name })) ?? []);
</script>

<template>
  <section class="panel stack">
    <div class="row wrap filters">
      <h2 class="grow">{{ t('history.games') }}</h2>
      <SelectField
        v-model="filter.game"
        :label="t('history.game')"
        :options="orAny(labelled(GAME_IDS, 'game.', '.name'))"
      />
      <!-- The filters for opponent and result make sense only for one profile's games. -->
      <template v-if="profileId">
        <SelectField v-model="filter.opponent" :label="t('history.opponent')" :options="orAny(opponents)" />
        <SelectField
          v-model="filter.outcome"
          :label="t('history.result')"
          :options="orAny(labelled(OUTCOMES, 'outcome.'))"
        />
      </template>
    </div>
    <HistoryList :filter="filter" />
  </section>
</template>

<style scoped>
.filters > .field {
  width: 13em;
}
</style>
