<script setup lang="ts">
import { computed, ref } from 'vue';
import type { HarbourId } from '../../engine/voyage/harbour.ts';
import { call } from '../app/api.ts';
import { labels } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';
import GameArt from '../games/GameArt.vue';
import EmptyState from '../ui/controls/EmptyState.vue';
import PageShell from '../ui/controls/PageShell.vue';
import { formatGame, formatKind, formatName, formatText } from './format.ts';
import GoalList from './GoalList.vue';
import SailButton from './SailButton.vue';
import SeaChart from './SeaChart.vue';
import StarMark from './StarMark.vue';

const profiles = useProfiles();
const voyage = useQuery(async () => (profiles.current ? call('voyage.chart') : undefined));
const harbours = computed(() => voyage.value?.coasts.flatMap((coast) => coast.harbours) ?? []);
const picked = ref<HarbourId>();
const shown = computed(
  () => harbours.value.find(({ id }) => id === (picked.value ?? voyage.value?.next)) ?? harbours.value.at(-1),
);
const stars = computed(() => ({
  stars: harbours.value.reduce((sum, harbour) => sum + (harbour.stars ?? 0), 0),
  count: harbours.value.reduce((sum, { goals }) => sum + goals.length, 0),
}));
</script>

<template>
  <PageShell :title="t('voyage.title')" is-snug>
    <template #actions>
      <p v-if="voyage" class="row figures total"><StarMark is-earned />{{ t('voyage.stars', stars) }}</p>
    </template>
    <template v-if="voyage && shown && profiles.current">
      <SeaChart
        :model-value="shown.id"
        :voyage="voyage"
        :profile="profiles.current"
        @update:model-value="picked = $event"
      />
      <section class="panel harbour" aria-labelledby="harbour">
        <GameArt :game="shown.game" class="art" />
        <div class="words">
          <div class="row wrap heading">
            <h2 id="harbour">{{ formatName(shown) }}</h2>
            <p class="label">{{ labels(formatGame(shown), formatKind(shown)) }}</p>
          </div>
          <p id="harbour-text">{{ formatText(shown) }}</p>
          <GoalList v-if="shown.goals.length > 0" :goals="shown.goals" />
          <small v-else class="soft">{{ t('voyage.about.first') }}</small>
        </div>
        <SailButton :harbour="shown" look="main" icon="play" aria-describedby="harbour harbour-text">
          {{ t('voyage.sail') }}
        </SailButton>
      </section>
    </template>
    <EmptyState
      v-else-if="!profiles.current"
      class="panel"
      :title="t('profile.noneTitle')"
      :text="t('voyage.noProfile')"
    />
  </PageShell>
</template>

<style scoped>
.total {
  gap: 0.35em;
  font-weight: 650;
}

.total .star {
  font-size: 1.5em;
}

/* The panel keeps one height, so that the chart does not move when another harbour is chosen. */
.harbour {
  display: grid;
  grid-template-columns: 8.5em minmax(0, 1fr) auto;
  align-items: center;
  gap: 1em;
  min-height: 7.6em;
  padding: 0 1em 0 0;
  overflow: hidden;
}

.art {
  align-self: stretch;
}

.words {
  display: grid;
  gap: 0.2em;
  padding-block: 0.4em;
  line-height: 1.3;
}

.heading {
  align-items: baseline;
  gap: 0 0.7em;
}

.button {
  font-size: 1.12em;
}

@media (width < 700px) {
  .harbour {
    grid-template-columns: minmax(0, 1fr);
    padding: 1em;
  }
}
</style>
