<script setup lang="ts">
import { computed } from 'vue';
import type { Landing } from '../../../engine/games/board/types.ts';
import type { LandView } from '../../../engine/games/land/types.ts';
import { t } from '../../app/i18n.ts';
import type { TableProps } from '../../table/game-ui.ts';
import GameBoard from '../board/GameBoard.vue';
import { formatRoundsLeft } from './format.ts';
import LandSquare from './LandSquare.vue';

const props = defineProps<TableProps<LandView, Landing[]>>();

const about = computed(() =>
  props.view.squares.map((square) => {
    if (square.kind !== 'property') return `about.land.${square.kind as 'bank' | 'jail'}` as const;
    return square.owner === null ? 'about.land.free' : 'about.land.owned';
  }),
);
const plates = computed(() => props.view.worth?.map((worth) => ({ worth: t('table.worth', { worth }) })));
</script>

<template>
  <GameBoard
    v-bind="$props"
    :art="LandSquare"
    :about="about"
    :plates="plates"
    :finish-line="formatRoundsLeft(view)"
    :is-last-round="view.round === view.lastRound"
    ><slot
  /></GameBoard>
</template>
