<script setup lang="ts">
import { until } from '@vueuse/core';
import { computed, ref } from 'vue';
import { t } from '../app/i18n.ts';
import { seatName } from '../app/names.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useStage } from '../table/stage.ts';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';

const live = useLiveGame();
const stage = useStage();

const people = computed(() =>
  (live.reached?.mayGiveUp ?? []).map((value) => ({ value, label: stage.seats[value].name })),
);
/** `loser` is the seat that is being asked to confirm giving up. */
const loser = ref<number>();

const others = computed(() => stage.seats.filter((_, seat) => seat !== loser.value && !stage.view?.out.includes(seat)));
const leaving = computed(() => others.value.length > 1 && stage.ui?.format.leaving?.());
const consequence = computed(() => {
  const countsFor = live.visit?.saved?.countsFor;
  if (countsFor?.calendar) return t('today.giveUp', { winner: seatName(others.value[0]) });
  const message = countsFor?.statistics ? 'table.giveUpText' : 'table.giveUpPractice';
  return others.value.length === 1 ? t(message, { winner: seatName(others.value[0]) }) : t(`${message}Others`);
});

function ask(): Promise<void> {
  const mover = stage.view?.mover;
  // The screen first catches up with the game. Those steps may end the game, and then nobody can give up.
  return live.whenShown(({ mayGiveUp }) => {
    loser.value = mayGiveUp.find((seat) => seat === mover) ?? mayGiveUp.at(0);
    return until(loser).toBeUndefined();
  });
}

function giveUp(seat: number): void {
  loser.value = undefined;
  live.interrupt({ kind: 'quit', seat });
}
</script>

<template>
  <AppButton v-if="people.length > 0" look="quiet" icon="flag" @click="ask">
    {{ t('table.giveUp') }}
  </AppButton>
  <AppDialog
    v-if="loser !== undefined"
    :title="t('table.giveUpTitle', { name: stage.nameOf(loser) })"
    @close="loser = undefined"
  >
    <ChoiceGroup v-if="people.length > 1" v-model="loser" :label="t('table.whoGivesUp')" :options="people" />
    <p v-if="leaving">{{ leaving }}</p>
    <p>{{ consequence }}</p>
    <div class="row wrap">
      <span class="grow" />
      <AppButton @click="loser = undefined">{{ t('common.cancel') }}</AppButton>
      <AppButton look="danger" @click="giveUp(loser)">{{ t('table.giveUp') }}</AppButton>
    </div>
  </AppDialog>
</template>
