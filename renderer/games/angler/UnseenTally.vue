<script setup lang="ts">
import { computed } from 'vue';
import type { AnglerView } from '../../../engine/games/angler/types.ts';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import { RANKS_SHOWN } from './layout.ts';

const props = defineProps<{ unseen: AnglerView['unseen']; row: Rank[]; picked?: Rank }>();

const PIPS = 4;
const counts = computed(() =>
  RANKS_SHOWN.map((rank) => ({ rank, count: props.unseen.find((each) => each.rank === rank)?.count ?? 0 })),
);
</script>

<template>
  <section aria-labelledby="unseen-title" :title="t('angler.unseenHint')">
    <h2 id="unseen-title" class="label">{{ t('angler.unseen') }}</h2>
    <ul>
      <li
        v-for="{ rank, count } in counts"
        :key="rank"
        :class="{ gone: count === 0, 'on-paper': row.includes(rank), picked: rank === picked }"
        :aria-label="t('angler.unseenOf', { rank, count })"
      >
        <span aria-hidden="true">{{ rank }}</span>
        <span class="pips"><i v-for="pip in PIPS" :key="pip" :class="{ left: pip <= count }" /></span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  position: absolute;
  right: 1.5cqw;
  bottom: 2.5cqh;
  width: 25cqw;
  padding: 0.4em 0.45em 0.45em;
  border: 0.14em solid var(--felt-line);
  border-radius: var(--radius);
  background: var(--felt-deep);
}

h2 {
  margin: 0.1em 0.3em 0.4em;
  font-family: var(--font-text);
}

ul {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 0.2em;
}

li {
  display: grid;
  justify-items: center;
  padding-bottom: 0.3em;
  border-radius: 0.35em;
  background: var(--felt);
  font: 700 1.1em / 1.35 var(--font-display);
}

/* Ranks that lie in the row are highlighted, because playing one of them makes a catch. */
.on-paper {
  background: var(--paper);
}

.gone {
  color: var(--text-soft);
  font-weight: 400;
}

.gone:not(.on-paper) {
  background: none;
}

.picked {
  box-shadow: 0 0 0 0.15em var(--brass);
}

.pips {
  display: flex;
  gap: 0.08em;
}

i {
  width: 0.34em;
  height: 0.34em;
  border-radius: 50%;
  background: currentcolor;
  opacity: 0.16;
}

.left {
  opacity: 1;
}
</style>
