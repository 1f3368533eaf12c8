<script setup lang="ts">
import type { Totals } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { labels, money, percent, signedMoney, t } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';
import { useSettings } from '../app/settings.ts';
import { useQuery } from '../app/use-query.ts';
import { formatRulesKey, formatStandard } from '../games/format-rules.ts';
import { GAME_IDS, GAME_UIS } from '../games/index.ts';
import { kindOf, type Kind } from './kinds.ts';

const WEALTH_GAMES = GAME_IDS.filter((game) => GAME_UIS[game].showsWealth);

const profiles = useProfiles();
const totals = useQuery(() => call('profiles.totals'));

const { boot } = useSettings();

function find(profileId: number, game: GameId, rules: Kind['rules']): Totals | undefined {
  return totals.value?.find(
    (other) => other.profileId === profileId && other.game === game && kindOf(other).rules === rules,
  );
}

function wealth(profileId: number, game: GameId, word: (entry: Totals) => string): string {
  const entry = find(profileId, game, 'standard');
  return entry ? word(entry) : '–';
}

/** A game's variant shares its column, since a column for each would not fit the smallest window. */
function winsIn(profileId: number, game: GameId): { label?: string; wins: string }[] {
  const { variant } = boot.games[game];
  const lines = (['variant', 'standard'] as const).flatMap((rules) => {
    const entry = find(profileId, game, rules);
    if (!entry?.played) return [];
    return { label: variant && (formatRulesKey(game, entry.rules) || formatStandard(game)), wins: formatWins(entry) };
  });
  return lines.length > 0 ? lines : [{ wins: '–' }];
}

function formatWins({ won, played }: Totals): string {
  return labels(percent(won / played), t('profile.wonOfPlayed', { won, played }));
}
</script>

<template>
  <table class="figures">
    <thead class="label">
      <tr>
        <th scope="col">{{ t('profile.player') }}</th>
        <th v-for="game in GAME_IDS" :key="game" scope="col">{{ t(`game.${game}.name`) }}</th>
        <template v-for="game in WEALTH_GAMES" :key="game">
          <th scope="col">{{ t('statistic.latestBalance') }}</th>
          <th scope="col">{{ t('statistic.gain') }}</th>
        </template>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name } in profiles.all" :key="id">
        <th scope="row">{{ name }}</th>
        <td v-for="game in GAME_IDS" :key="game">
          <div v-for="{ label, wins } in winsIn(id, game)" :key="label ?? ''">
            <div v-if="label" class="label">{{ label }}</div>
            <span>{{ wins }}</span>
          </div>
        </td>
        <template v-for="game in WEALTH_GAMES" :key="game">
          <td>{{ wealth(id, game, (entry) => money(entry.latestBalance)) }}</td>
          <td>{{ wealth(id, game, (entry) => signedMoney(entry.gain)) }}</td>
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
