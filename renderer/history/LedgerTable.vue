<script setup lang="ts">
import { useVirtualList } from '@vueuse/core';
import { computed } from 'vue';
import { call } from '../app/api.ts';
import { money, number, signedMoney } from '../app/i18n.ts';
import { useQuery } from '../app/use-query.ts';

const props = defineProps<{ gameId: number; seat: number }>();

const ROW_HEIGHT = 32;
const COLUMNS = ['round', 'reason', 'amount', 'fee', 'tax', 'balance'] as const;

const ledger = useQuery(() => call('games.ledger', { gameId: props.gameId, seat: props.seat }));
const rows = computed(() => ledger.value ?? []);
// Only the visible rows are rendered, so that a long ledger scrolls as fast as a short one.
const { list, containerProps, wrapperProps } = useVirtualList(rows, { itemHeight: ROW_HEIGHT, overscan: 6 });
</script>

<template>
  <div role="table" class="figures" :aria-label="t('ledger.title')" :aria-rowcount="rows.length + 1">
    <div role="row" class="label head" aria-rowindex="1">
      <span v-for="column in COLUMNS" :key="column" role="columnheader">{{ t(`ledger.${column}`) }}</span>
    </div>
    <div v-bind="containerProps" role="rowgroup" class="body" tabindex="0">
      <div v-bind="wrapperProps">
        <div
          v-for="{ data: row, index } in list"
          :key="index"
          role="row"
          :aria-rowindex="index + 2"
          :style="{ height: `${ROW_HEIGHT}px` }"
        >
          <span role="cell" class="soft">{{ number(row.round) }}</span>
          <span role="cell" class="clip">{{ t(`reason.${row.reason}`) }}</span>
          <span role="cell" :class="row.amount > 0 ? 'good' : 'bad'">{{ signedMoney(row.amount) }}</span>
          <span role="cell" class="soft">{{ row.fee > 0 ? money(row.fee) : '' }}</span>
          <span role="cell" class="soft">{{ row.tax > 0 ? money(row.tax) : '' }}</span>
          <strong role="cell">{{ money(row.balance) }}</strong>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
[role='row'] {
  display: grid;
  grid-template-columns: 1fr 3fr 2fr 1.3fr 1.3fr 2fr;
  align-items: center;
  padding-inline: 0.6rem;
  border-bottom: 1px solid var(--line);
}

[role='row'] > :nth-child(n + 3) {
  text-align: right;
}

.head {
  padding-bottom: 0.4em;
  overflow: hidden;
  border-color: var(--line-strong);
}

.head,
.body {
  scrollbar-gutter: stable;
}

.body {
  height: 24em;
  contain: strict;
  user-select: text;
}
</style>
