<script setup lang="ts">
// Each player has a tower of money in the valley, above their plate, and their houses round it.
import { computed } from 'vue';
import type { LandView } from '../../../engine/games/land/types.ts';
import { shortNameOf } from '../../table/format.ts';
import { useReactions } from '../../table/reactions.ts';
import { useStage } from '../../table/stage.ts';
import AppIcon from '../../ui/controls/AppIcon.vue';
import { isCrowded } from '../board/layout.ts';
import TableTalk from '../board/TableTalk.vue';
import { isLow } from './effects.ts';
import EstateHouses from './EstateHouses.vue';
import { formatDearAhead, formatRoundsLeft } from './format.ts';
import MoneyTower from './MoneyTower.vue';
import SpilledCoins from './SpilledCoins.vue';
import ValleyBackdrop from './ValleyBackdrop.vue';

/** A storm gathers when there is more than one `dear` square ahead of the `watched` seat. */
const props = defineProps<{ view: LandView; watched?: number; dear: number[] }>();
const reactions = useReactions();
const stage = useStage();

const danger = computed(() => {
  const { view, watched, dear } = props;
  return watched === undefined ? '' : formatDearAhead(view, dear, shortNameOf(watched));
});
</script>

<template>
  <ValleyBackdrop :passed="view.lastRound ? view.round / view.lastRound : 0" :is-stormy="dear.length > 1" />
  <div :class="['estates', { crowded: isCrowded(view) }]" aria-hidden="true">
    <div v-for="(money, seat) in view.scores" :key="seat" class="estate">
      <EstateHouses :seat="seat" :squares="view.squares" />
      <MoneyTower
        :seat="seat"
        :share="money / view.openingMoney"
        :is-low="isLow(money, view)"
        :is-out="view.out.includes(seat)"
      />
    </div>
  </div>
  <SpilledCoins :seats="view.scores.length" />
  <div class="row figures headlines">
    <TableTalk v-if="reactions.remark && stage.marks.length === 0" />
    <p v-else-if="danger" class="row danger" aria-hidden="true"><AppIcon name="warning" />{{ danger }}</p>
    <p v-if="view.lastRound && !stage.count" :class="['finish-line', { last: view.round === view.lastRound }]">
      {{ formatRoundsLeft(view) }}
    </p>
  </div>
</template>

<style scoped>
.estates {
  --tower: min(100cqh - 2.2em, 15em);
  --house: min(3.4em, 26cqh);

  position: absolute;
  inset: 0 0.65em;
  display: flex;
}

.crowded {
  --tower: min(100cqh - 2.2em, 11em);
  --house: min(2.4em, 22cqh);
}

.estate {
  position: relative;
  display: flex;
  flex: 1;
  align-items: end;
  justify-content: center;
}

.tower {
  height: var(--tower);
}

.headlines {
  position: absolute;
  inset: 0.3em 0.6em auto;
  font-size: max(11px, 0.9em);
  font-weight: 650;
  line-height: 1.5;
  white-space: nowrap;
}

.headlines .talk {
  flex: 1;
  padding: 0;
  font-size: 1.1em;
}

.danger {
  gap: 0.3em;
  padding-inline: 0.4em 0.7em;
  border-radius: 1em;
  background: var(--storm);
  color: var(--brass-lit);
}

.finish-line {
  margin-left: auto;
  padding-inline: 0.8em;
  border-radius: 1em;
  background: var(--paper);
  color: var(--ink);
}

.last {
  background: var(--brass-lit);
}
</style>
