<script setup lang="ts">
import type { Totals } from '../../electron/contract.ts';
import type { GameId } from '../../engine/games.ts';
import { call } from '../api.ts';
import { GAME_IDS, ROOMS } from '../games/index.ts';
import { money, percent, signedMoney, t } from '../i18n.ts';
import { useProfiles } from '../stores/profiles.ts';
import { useQuery } from '../use-query.ts';

const WEALTH_GAMES = GAME_IDS.filter((game) => ROOMS[game].showsWealth);

const profiles = useProfiles();
const totals = useQuery(() => call('profiles.totals'));

function cell(profileId: number, game: GameId, word: (entry: Totals) => string | false): string {
  const entry = totals.value?.find((other) => other.profileId === profileId && other.game === game);
  return (entry && word(entry)) || '–';
}

function wordWins({ won, played }: Totals): string | false {
  return played > 0 && `${percent(won / played)} · ${t('profile.wonOfPlayed', { won, played })}`;
}
</script>

<template>
  <table class="figures">
    <thead class="label">
      <tr>
        <th scope="col">{{ $t('profile.player') }}</th>
        <th v-for="game in GAME_IDS" :key="game" scope="col">{{ $t(`game.${game}.name`) }}</th>
        <template v-for="game in WEALTH_GAMES" :key="game">
          <th scope="col">{{ $t('statistic.latestBalance') }}</th>
          <th scope="col">{{ $t('statistic.gain') }}</th>
        </template>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name } in profiles.all" :key="id">
        <th scope="row">{{ name }}</th>
        <td v-for="game in GAME_IDS" :key="game">{{ cell(id, game, wordWins) }}</td>
        <template v-for="game in WEALTH_GAMES" :key="game">
          <td>{{ cell(id, game, (entry) => money(entry.latestBalance)) }}</td>
          <td>{{ cell(id, game, (entry) => signedMoney(entry.gain)) }}</td>
        </template>
      </tr>
    </tbody>
  </table>
</template>
