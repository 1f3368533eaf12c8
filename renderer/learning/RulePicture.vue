<script setup lang="ts">
import { computed } from 'vue';
import type { Rank } from '../../engine/hook/deck.ts';
import CardBack from '../art/CardBack.vue';
import CardFace from '../art/CardFace.vue';
import CornerArt from '../art/CornerArt.vue';
import DieFace from '../art/DieFace.vue';
import LandArt from '../art/LandArt.vue';
import ShopArt from '../art/ShopArt.vue';
import TokenPiece from '../art/TokenPiece.vue';

const props = defineProps<{ rule: string }>();

/** A row of cards, and the first of them that is caught. */
const ROWS: Partial<Record<string, { ranks: Rank[]; caughtFrom: number }>> = {
  'hook.match': { ranks: ['K', '7', '3', '7'], caughtFrom: 1 },
  'hook.jack': { ranks: ['5', 'Q', 'A', 'J'], caughtFrom: 0 },
};
const row = computed(() => ROWS[props.rule]);
</script>

<template>
  <div class="felt picture" aria-hidden="true">
    <template v-if="row">
      <CardFace
        v-for="(rank, index) in row.ranks"
        :key="index"
        :rank="rank"
        :class="{ caught: index >= row.caughtFrom }"
      />
    </template>
    <template v-else-if="rule === 'hook.aim'"><CardBack /><CardFace rank="9" /><CardFace rank="2" /></template>
    <template v-else-if="rule === 'land.aim'"
      ><TokenPiece :seat="0" /><DieFace :face="4" /><DieFace :face="3" /><TokenPiece :seat="1"
    /></template>
    <template v-else-if="rule === 'land.build'">
      <LandArt v-for="level in 4" :key="level" :owner="0" :level="level - 1" class="tile" />
    </template>
    <template v-else-if="rule === 'land.corners'"
      ><CornerArt kind="bank" class="tile" /><CornerArt kind="jail" class="tile"
    /></template>
    <template v-else-if="rule === 'casino.aim'"
      ><TokenPiece :seat="0" /><CornerArt kind="go" class="tile" /><DieFace :face="5"
    /></template>
    <template v-else-if="rule === 'casino.street'">
      <ShopArt
        v-for="(owner, index) in [1, 1, null]"
        :key="index"
        :owner="owner"
        :price="250 - index * 100"
        class="tile"
      />
    </template>
    <template v-else><CornerArt kind="casino" class="tile" /><DieFace :face="6" casino /></template>
  </div>
</template>

<style scoped>
.picture {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.35em;
  width: 16em;
  min-height: 6.4em;
  padding: 0.6em;
  border-radius: var(--radius);
}

svg {
  width: 3.2em;
}

.tile {
  flex: 0 1 5em;
  min-width: 0;
  padding-block: 0.5em;
  border-radius: 0.3em;
  background: var(--paper);
}

.caught {
  border-radius: 0.3em;
  box-shadow: 0 0 0 0.18em var(--brass);
  transform: translateY(-0.3em);
}
</style>
