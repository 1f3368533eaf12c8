<script setup lang="ts">
// This card shows a profile's rating and trend in one game, and its results at every kind of table.
import { computed } from 'vue';
import type { ProfileRating, Totals } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { formatRulesKey, formatStandard } from '../games/format-rules.ts';
import GameArt from '../games/GameArt.vue';
import RatingFigure from './RatingFigure.vue';

const props = defineProps<{
  profileId: number;
  game: GameId;
  totals: Totals[];
  ratings: ProfileRating[];
  isAwaited: boolean;
}>();
const { variant, hasChoices } = useSettings().boot.games[props.game];

const record = computed(() => {
  const [won, played] = (['won', 'played'] as const).map((name) =>
    props.totals.reduce((sum, kind) => sum + kind[name], 0),
  );
  return played > 0 ? t('profile.record', { won, played }) : t('profile.unplayedTitle');
});
const isUnrated = computed(() => props.ratings.length === 0 && props.totals.some(({ played }) => played > 0));
</script>

<template>
  <RouterLink :to="`/profiles/${profileId}/${game}`" class="panel card">
    <GameArt :game="game" class="art" />
    <div class="stack words">
      <h2>{{ t(`game.${game}.name`) }}</h2>
      <RatingFigure
        v-for="rating in ratings"
        :key="rating.rules"
        :rating="rating"
        :label="variant && (formatRulesKey(game, rating.rules) || formatStandard(game))"
      />
      <small v-if="isAwaited" class="soft">{{ t(ratings.length > 0 ? 'rating.mayChange' : 'rating.awaited') }}</small>
      <small v-else-if="isUnrated" class="soft">{{ t(hasChoices ? 'rating.none' : 'rating.pureLuck') }}</small>
      <p class="label figures">{{ record }}</p>
    </div>
  </RouterLink>
</template>

<style scoped>
.card {
  position: relative;
  display: grid;
  grid-template-rows: clamp(4.5em, 12vh, 8em) 1fr;
  height: 100%;
  padding: 0;
  overflow: hidden;
}

.card:hover {
  border-color: var(--line-strong);
}

.art {
  border-bottom: 3px solid var(--brass);
}

.words {
  gap: 0.5em;
  padding: 0.7em;
}

h2 {
  font-size: clamp(0.94em, 1.2vw, 1.1em);
}

.words > .label {
  margin-top: auto;
}
</style>
