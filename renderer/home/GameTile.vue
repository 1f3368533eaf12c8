<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ProfileRating, Ratings } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { t } from '../app/i18n.ts';
import { formatRulesKey } from '../games/format-rules.ts';
import GameArt from '../games/GameArt.vue';

const props = defineProps<{ game: GameId; ratings?: Ratings }>();

/** The tooltip is worded only when it is needed, because a sum of money in it would slow the start. */
const pitch = ref<string>();

const lastRated = ({ history }: ProfileRating): number => history.at(-1)?.endedAt ?? 0;
/** A game with a variant has two ratings, and the tile shows the one that was played for last. */
const rating = computed(() =>
  props.ratings?.known
    .filter(({ game }) => game === props.game)
    .sort((a, b) => lastRated(b) - lastRated(a))
    .at(0),
);
const awaited = computed(() => props.ratings?.awaited.filter(({ game }) => game === props.game) ?? []);
const notes = computed(() => {
  if (!rating.value) return [t(awaited.value.length > 0 ? 'rating.coming' : `game.${props.game}.facts`)];
  const { rules, isOld, isProvisional } = rating.value;
  const isMoving = awaited.value.some((kind) => kind.rules === rules);
  const kind = isOld ? 'old' : isMoving ? 'updating' : isProvisional ? 'provisional' : 'title';
  return [t(`rating.${kind}`), formatRulesKey(props.game, rules)].filter(Boolean);
});
</script>

<template>
  <li class="panel tile">
    <GameArt :game="game" class="art" />
    <div class="words">
      <h2>
        <RouterLink
          :to="`/new/${game}`"
          :aria-describedby="`${game}-about`"
          :title="pitch"
          @pointerenter="pitch = t(`game.${game}.pitch`)"
          >{{ t(`game.${game}.name`) }}</RouterLink
        >
      </h2>
      <p :id="`${game}-about`" class="row about">
        <strong v-if="rating" class="figures">{{ rating.rating }}</strong>
        <small class="soft"
          ><span v-for="note in notes" :key="note">{{ note }}</span></small
        >
      </p>
    </div>
    <div v-if="$slots.default" class="corner"><slot /></div>
  </li>
</template>

<style scoped>
.tile {
  position: relative;
  display: grid;
  grid-row: span 2;
  grid-template-rows: subgrid;
  gap: 0;
  padding: 0;
  overflow: hidden;
  box-shadow: 0 0.2em 0.7em var(--shadow);
  transition: transform 0.18s var(--ease-out);
}

.tile:hover {
  transform: translateY(-0.3em);
}

/* The link's text is only the game's name, but this overlay makes the whole tile clickable. */
a::after {
  content: '';
  position: absolute;
  inset: 0;
}

.art {
  border-bottom: 3px solid var(--brass);
}

.words {
  padding: 0.6em;
}

h2 {
  font-size: clamp(0.92em, 1.2vw, 1.15em);
}

.about {
  gap: 0.4em;
  min-height: 2em;
  margin-top: 0.15em;
  line-height: 1.15;
}

strong {
  color: var(--accent);
  font: 620 1.5em / 1 var(--font-display);
}

small {
  display: grid;
}

.corner {
  position: absolute;
  grid-area: 1 / 1 / 2 / 2;
  right: 0.35em;
  bottom: 0.55em;
  font-size: 0.85em;
}

.corner :deep(.button) {
  border: 0.14em solid var(--brass);
  border-radius: 50%;
}
</style>
