<script setup lang="ts">
import { computed } from 'vue';
import type { Totals } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { labels, money, percent, signedMoney, t } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';
import { useSettings } from '../app/settings.ts';
import { useQuery } from '../app/use-query.ts';
import { GAME_IDS, GAME_UIS } from '../games/index.ts';
import { kindOf, type Kind } from './kinds.ts';

const WEALTH_GAMES = GAME_IDS.filter((game) => GAME_UIS[game].showsWealth);

const profiles = useProfiles();
const totals = useQuery(() => call('profiles.totals'));

const { boot } = useSettings();
const columns = computed(() =>
  GAME_IDS.flatMap((game): { game: GameId; rules: Kind['rules']; length?: string }[] =>
    boot.games[game].quick
      ? [
          { game, rules: 'quick', length: t('length.quick') },
          { game, rules: 'standard', length: t('length.full') },
        ]
      : [{ game, rules: 'standard' }],
  ),
);

function cell(profileId: number, game: GameId, rules: Kind['rules'], word: (entry: Totals) => string | false): string {
  const entry = totals.value?.find(
    (other) => other.profileId === profileId && other.game === game && kindOf(other).rules === rules,
  );
  return (entry && word(entry)) || '–';
}

function formatWins({ won, played }: Totals): string | false {
  return played > 0 && labels(percent(won / played), t('profile.wonOfPlayed', { won, played }));
}
</script>

<template>
  <table class="figures">
    <thead class="label">
      <tr>
        <th scope="col">{{ t('profile.player') }}</th>
        <th v-for="{ game, rules, length } in columns" :key="game + rules" scope="col">
          {{ t(`game.${game}.name`) }}
          <div v-if="length">{{ length }}</div>
        </th>
        <template v-for="game in WEALTH_GAMES" :key="game">
          <th scope="col">{{ t('statistic.latestBalance') }}</th>
          <th scope="col">{{ t('statistic.gain') }}</th>
        </template>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name } in profiles.all" :key="id">
        <th scope="row">{{ name }}</th>
        <td v-for="{ game, rules } in columns" :key="game + rules">{{ cell(id, game, rules, formatWins) }}</td>
        <template v-for="game in WEALTH_GAMES" :key="game">
          <td>{{ cell(id, game, 'standard', (entry) => money(entry.latestBalance)) }}</td>
          <td>{{ cell(id, game, 'standard', (entry) => signedMoney(entry.gain)) }}</td>
        </template>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
thead th {
  vertical-align: bottom;
}

tr > :first-child {
  min-width: 6em;
}
</style>
