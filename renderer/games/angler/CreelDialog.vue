<script setup lang="ts">
import { computed } from 'vue';
import type { Noun } from '../../../electron/locales/noun.ts';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import AppDialog from '../../ui/controls/AppDialog.vue';
import CardFace from '../cards/CardFace.vue';
import { RANKS_SHOWN } from './layout.ts';

const props = defineProps<{ name: Noun; cards: Rank[] }>();
defineEmits<{ close: [] }>();

const piles = computed(() =>
  RANKS_SHOWN.map((rank) => ({ rank, count: props.cards.filter((card) => card === rank).length })).filter(
    ({ count }) => count > 0,
  ),
);
</script>

<template>
  <AppDialog :title="t('angler.creelOf', { name, cards: cards.length })" @close="$emit('close')">
    <ul v-if="cards.length > 0" class="row wrap">
      <li v-for="{ rank, count } in piles" :key="rank" :aria-label="`${rank}: ${t('count.cards', { count })}`">
        <CardFace v-for="copy in count" :key="copy" :rank="rank" />
      </li>
    </ul>
    <p v-else class="soft">{{ t('angler.emptyCreel') }}</p>
  </AppDialog>
</template>

<style scoped>
ul {
  gap: 0.8em;
}

li {
  display: flex;
}

li svg {
  width: 4.2em;
}

li svg + svg {
  margin-left: -2.9em;
}
</style>
