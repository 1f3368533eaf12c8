<script setup lang="ts">
// Each pair of profiles that have met gets a card, which says how often each has won with the other at the table.
import { computed } from 'vue';
import type { Meetings, Profile } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { labels, t } from '../app/i18n.ts';
import { profileName } from '../app/names.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import EmptyState from '../ui/controls/EmptyState.vue';

const profiles = useProfiles();
const results = useQuery(() => call('profiles.household'));
const pairs = computed(() =>
  results.value
    ?.map((meetings) => ({ ...meetings, players: meetings.profileIds.flatMap((id) => profiles.byId(id) ?? []) }))
    .filter(({ players }) => players.length === 2),
);

function formatLead([first, second]: Profile[], [wins, otherWins]: Meetings['wins']): string {
  const names = { name: profileName(first), opponent: profileName(second) };
  return t(wins > otherWins ? 'household.leads' : 'household.level', { ...names, wins, otherWins });
}

function formatPlayed({ played, wins }: Meetings): string {
  const count = played - wins[0] - wins[1];
  return labels(t('household.together', { count: played }), count > 0 && t('household.neither', { count }));
}
</script>

<template>
  <section v-if="pairs" class="stack" aria-labelledby="household">
    <div>
      <h2 id="household">{{ t('household.title') }}</h2>
      <p v-if="pairs.length > 0" class="soft">{{ t('household.text') }}</p>
    </div>
    <ul v-if="pairs.length > 0" class="pairs">
      <li v-for="pair in pairs" :key="pair.profileIds.join()" class="panel stack">
        <h3 class="unseen">{{ formatLead(pair.players, pair.wins) }}</h3>
        <div class="duel" aria-hidden="true">
          <template v-for="({ id, name, colour }, side) in pair.players" :key="id">
            <PlayerAvatar :name="name" :colour="colour" :class="{ far: side > 0 }" />
            <strong :class="{ far: side > 0 }">{{ name }}</strong>
          </template>
          <p class="score figures">{{ t('household.score', { wins: pair.wins[0], otherWins: pair.wins[1] }) }}</p>
        </div>
        <div class="bar" aria-hidden="true">
          <span
            v-for="({ id, colour }, side) in pair.players"
            :key="id"
            :style="{ flexGrow: pair.wins[side], background: `var(--line-${colour})` }"
          />
        </div>
        <dl class="figures">
          <div v-for="{ game, wins } in pair.games" :key="game" class="row">
            <dt class="grow">{{ t(`game.${game}.name`) }}</dt>
            <dd>{{ t('household.score', { wins: wins[0], otherWins: wins[1] }) }}</dd>
          </div>
        </dl>
        <small class="soft">{{ formatPlayed(pair) }}</small>
      </li>
    </ul>
    <EmptyState v-else class="panel" :title="t('household.noneTitle')" :text="t('household.noneText')" />
  </section>
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
  gap: 1em;
}

li {
  position: relative;
  gap: 0.6em;
  padding: 1em;
}

.duel {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.2em 1em;
  line-height: 1.2;
}

.avatar {
  grid-area: 1 / 1;
  font-size: 1.5em;
}

strong {
  grid-area: 2 / 1;
}

.far {
  grid-column: 2;
  justify-self: end;
  max-width: 100%;
  text-align: right;
}

.score {
  grid-area: 1 / 1 / 2 / 3;
  place-self: center;
  font: 640 1.9em var(--font-display);
}

.bar {
  display: flex;
  height: 0.55em;
  overflow: hidden;
  border-radius: 1em;
  background: var(--surface-sunk);
  forced-color-adjust: none;
}

dd {
  font-weight: 600;
}

small {
  margin-top: auto;
}
</style>
