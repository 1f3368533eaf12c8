<script setup lang="ts">
// This component shows the coach's switches that the seated profiles last left on. Only those shown apply to the game.
import { computed, reactive, watchEffect } from 'vue';
import type { CoachSwitches } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { HouseRules } from '../../engine/core/house-rules.ts';
import { call } from '../app/api.ts';
import { profileName } from '../app/names.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';
import ToggleSwitch from '../ui/controls/ToggleSwitch.vue';
import type { SeatDraft } from './seats.ts';

const props = defineProps<{ game: GameId; rules: HouseRules; seats: SeatDraft[]; isFree: boolean }>();
/** The model holds the switches as they are shown, by profile id. */
const shown = defineModel<Partial<Record<number, CoachSwitches>>>({ required: true });
const profiles = useProfiles();

const usual = useQuery(() =>
  call('coach.usualSwitches', { game: props.game, houseRules: { ...props.rules }, seatCount: props.seats.length }),
);
const switchedOff = reactive(new Set<string>());

const rows = computed(() =>
  profiles.all
    .filter(({ id }) => props.seats.some(({ who }) => who === id))
    .flatMap(({ id, ...profile }) =>
      (['winBar', 'blunderWarning'] as const)
        .filter((kind) => usual.value?.[id]?.[kind])
        .map((kind) => ({ id, name: profileName(profile), kind, key: `${id} ${kind}` })),
    ),
);

watchEffect(() => {
  const switches: typeof shown.value = {};
  for (const { id, kind, key } of rows.value)
    switches[id] = { winBar: false, blunderWarning: false, ...switches[id], [kind]: !switchedOff.has(key) };
  shown.value = switches;
});
</script>

<template>
  <div
    v-if="rows.length > 0"
    class="panel row wrap"
    role="group"
    :aria-describedby="isFree ? undefined : 'help-cost'"
    :aria-label="t('coach.title')"
  >
    <ToggleSwitch
      v-for="{ name, kind, key } in rows"
      :key="key"
      :model-value="!switchedOff.has(key)"
      :label="t(`coach.switchFor.${kind}`, { name })"
      @update:model-value="$event ? switchedOff.delete(key) : switchedOff.add(key)"
    />
    <small v-if="!isFree" id="help-cost" class="soft">{{ t('coach.setupCost') }}</small>
  </div>
</template>
