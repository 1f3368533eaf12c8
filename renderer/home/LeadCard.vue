<script setup lang="ts">
// Home leads with one thing: the latest unfinished game, or else the next harbour. A voyage that has earned every
// star gives way to the last table, or to a game to set up.
import { computed } from 'vue';
import type { GameSummary, HarbourCard } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { labels, t } from '../app/i18n.ts';
import { formatRulesKey } from '../games/format-rules.ts';
import GameArt from '../games/GameArt.vue';
import { formatPlayers } from '../history/format.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { formatKind, formatName } from '../voyage/format.ts';
import GoalList from '../voyage/GoalList.vue';
import SailButton from '../voyage/SailButton.vue';
import AgainButton from './AgainButton.vue';
import DiscardButton from './DiscardButton.vue';
import { formatProgress } from './format.ts';
import LeadPlayers from './LeadPlayers.vue';

const props = defineProps<{
  unfinished?: GameSummary;
  harbour?: HarbourCard;
  last?: GameSummary;
  suggested: GameId;
  skip: () => unknown;
}>();

const next = computed(() => (props.unfinished ? undefined : props.harbour));
const table = computed(() => props.unfinished ?? (next.value ? undefined : props.last));
const game = computed(() => (table.value ?? next.value)?.game ?? props.suggested);
const name = computed(() => t(`game.${game.value}.name`));
const words = computed(() => {
  const { unfinished, harbour, last } = props;
  if (unfinished)
    return { above: t(unfinished.match ? 'home.matchWaits' : 'home.gameWaits'), below: formatProgress(unfinished) };
  if (harbour?.kind === 'first') return { above: t('home.firstGame'), below: t('voyage.about.first') };
  if (harbour) return { above: t('voyage.nextHarbour'), below: labels(name.value, formatKind(harbour)) };
  if (!last) return { above: t('home.nextGame'), below: t(`game.${game.value}.pitch`) };
  const length = last.match && t('match.firstTo', { count: last.match.winsNeeded });
  return { above: t('home.lastTable'), below: labels(formatRulesKey(last.game, last.rules), length) };
});
</script>

<template>
  <section class="felt on-felt lead" aria-labelledby="lead">
    <div class="stack words">
      <div>
        <p id="lead" class="above">{{ words.above }}</p>
        <h2>{{ next && next.kind !== 'first' ? formatName(next) : name }}</h2>
        <p v-if="words.below" class="soft">{{ words.below }}</p>
      </div>
      <LeadPlayers v-if="table" :game="table" />
      <GoalList v-else-if="next?.goals.length" :goals="next.goals" />
      <div class="row wrap actions">
        <template v-if="unfinished">
          <AppButton look="main" icon="play" :to="`/table/${unfinished.id}`"
            >{{ t('home.continue') }}
            <span class="unseen">{{ labels(formatPlayers(unfinished), name, words.below) }}</span></AppButton
          >
          <DiscardButton :game="unfinished" />
        </template>
        <template v-else-if="next">
          <SailButton :harbour="next" look="main" icon="play" aria-describedby="lead">{{
            t(next.kind === 'first' ? 'voyage.learn' : 'voyage.sail')
          }}</SailButton>
          <AppButton v-if="next.kind === 'first'" look="quiet" @click="skip">{{ t('voyage.skip') }}</AppButton>
        </template>
        <AgainButton v-else-if="last" :game="last" />
        <AppButton v-else look="main" icon="play" :to="`/new/${game}`">{{ t('home.setUp') }}</AppButton>
      </div>
    </div>
    <div class="side"><GameArt :key="game" :game="game" class="art" /><slot /></div>
  </section>
</template>

<style scoped>
.lead {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 49%;
  border: 0.3em solid var(--wood);
  border-radius: 1.1em;
  background: radial-gradient(ellipse at 76% 45%, var(--felt-lit), var(--felt) 45%, var(--felt-deep) 110%) var(--felt);
  box-shadow:
    inset 0 0 0 0.12em var(--brass),
    inset 0 0 2.5em var(--shadow-deep),
    0 0.4em 1.2em var(--shadow);
}

/* The words grow with the window's height, faster than the page's text does, to keep in step with the picture. */
.words {
  justify-content: center;
  gap: 1em;
  padding: 1em 0 1em 1.7em;
  font-size: clamp(1em, min(2.25vh, 1.4vw), 1.3em);
}

.above {
  color: var(--brass-lit);
  font-size: 0.87em;
  font-weight: 650;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

h2 {
  margin-block: 0.1em;
  font-size: 2.05em;
  line-height: 1.05;
}

.actions {
  position: relative;
}

.actions > :first-child {
  padding-inline: 1.3em;
  font-size: 1.12em;
}

.side {
  display: grid;
  grid-template-rows: 1fr auto;
  padding: 0.6em;
}

.side > .art {
  background: none;
  animation: arrive 0.45s var(--ease-out);
}

@keyframes arrive {
  from {
    opacity: 0;
    transform: translateY(0.8em) scale(0.96);
  }
}
</style>
