<script setup lang="ts">
// At the end of a game, this sheet adds up each player's account line by line.
import { money, signedMoney } from '../../app/i18n.ts';
import type { Count } from '../../table/count.ts';
import { useStage } from '../../table/stage.ts';
import SeatMark from '../../ui/art/SeatMark.vue';

defineProps<{ count: Count }>();
const stage = useStage();
</script>

<template>
  <table class="on-paper figures" :style="{ '--seats': count.totals.length }">
    <thead>
      <tr>
        <th scope="col" class="title">{{ t('table.finalCount') }}</th>
        <th v-for="(_, seat) in count.totals" :key="seat" scope="col">
          <span class="row"
            ><SeatMark :seat="seat" /><span class="clip">{{ stage.nameOf(seat) }}</span></span
          >
        </th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="(part, line) in count.parts"
        :key="part.kind"
        :class="{ waiting: line >= count.counted, latest: part === count.latest }"
      >
        <th scope="row">{{ t(`part.${part.kind}`, { name: stage.nameOf(0), count: 0 }) }}</th>
        <td v-for="(amount, seat) in part.amounts" :key="seat" :class="amount < 0 ? 'bad' : amount ? 'good' : 'soft'">
          <span>{{ signedMoney(amount) }}</span>
        </td>
      </tr>
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{{ t('table.total') }}</th>
        <td v-for="(total, seat) in count.totals" :key="seat" :class="{ won: stage.isLit(seat) }">
          {{ money(total) }}
        </td>
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
table {
  max-width: calc(18em + 7em * var(--seats));
  margin: auto;
  overflow: hidden;
  border-radius: 0.5em;
  background: var(--paper);
  box-shadow: 0 0.2em 0.7em var(--shadow-deep);
  font-size: max(11px, 0.95em);
  line-height: 1.2;
  table-layout: fixed;
}

th,
td {
  padding: 0.34em 0.5em;
}

td {
  padding-left: 0;
  white-space: nowrap;
}

.title {
  width: calc(100% * 1.6 / (1.6 + var(--seats)));
  font-family: var(--font-display);
}

thead {
  background: var(--paper-shade);
}

thead th:not(.title) {
  padding-left: 0;
  font-size: max(11px, 0.88em);
}

.row {
  justify-content: end;
  gap: 0.2em;
}

tbody th {
  font-weight: 500;
}

.waiting td span {
  opacity: 0;
}

.latest,
.won {
  background: var(--brass-lit);
}

.latest span {
  display: inline-block;
  animation: enter 0.25s var(--ease-out);
}

tfoot {
  border-top: 2px solid var(--ink);
  font-weight: 750;
}

tfoot :is(th, td) {
  padding-block: 0.5em;
  border: 0;
}

@keyframes enter {
  from {
    opacity: 0;
    transform: translateY(-0.6em);
  }
}
</style>
