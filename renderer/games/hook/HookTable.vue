<script setup lang="ts">
import type { RowView } from '../../../engine/games/cards/row.ts';
import type { TableProps } from '../../table/game-ui.ts';
import { useStage } from '../../table/stage.ts';
import CardTable from '../cards/CardTable.vue';
import HookSeat from './HookSeat.vue';

defineProps<TableProps<RowView>>();
const stage = useStage();
</script>

<template>
  <CardTable :view="view">
    <template #seat="place">
      <HookSeat v-bind="place" :moving="stage.isLit(place.seat)" :out="view.out.includes(place.seat)" />
    </template>
    <slot />
  </CardTable>
</template>
