<script setup lang="ts">
// This table shows a challenge's score to beat and, once the game is over, the player's own score.
import type { GameId } from '../../engine/core/codes.ts';
import type { Score } from '../../engine/records/challenge.ts';
import { percent } from '../app/i18n.ts';
import { GAME_UIS } from '../games/index.ts';

defineProps<{ game: GameId; rows: { name: string; score: Score }[] }>();
</script>

<template>
  <div class="inset scores">
    <table class="figures">
      <thead class="label">
        <tr>
          <th scope="col">{{ t('challenge.heading') }}</th>
          <th scope="col">{{ t('history.result') }}</th>
          <th scope="col">{{ t('challenge.score') }}</th>
          <th scope="col">{{ t('review.accuracy') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, score } in rows" :key="name">
          <th scope="row">
            <span class="clip name">{{ name }}</span>
            <small v-if="score.aided" class="soft">{{ t('challenge.aided') }}</small>
            <small v-if="score.playedOut" class="soft">{{ t('challenge.playedOut') }}</small>
          </th>
          <td>{{ t(`outcome.${score.outcome}`) }}</td>
          <td>{{ GAME_UIS[game].formatScore(score.score) }}</td>
          <td>{{ score.accuracy === null ? '–' : percent(score.accuracy) }}</td>
        </tr>
      </tbody>
    </table>
    <slot />
  </div>
</template>

<style scoped>
.scores {
  container-type: inline-size;
}

th,
td {
  padding: 0.1em 0 0.1em 0.7em;
  border: 0;
  white-space: nowrap;
}

/* The names take whatever room the figures leave. */
th:first-child {
  width: 100%;
  max-width: 0;
  padding-left: 0;
  white-space: normal;
}

.name {
  display: block;
}

small {
  display: block;
  font-weight: 400;
}

/* Where the figures would leave a name no room, it gets a line above them. */
@container (width < 19em) {
  tr {
    display: grid;
    grid-template-columns: repeat(3, minmax(min-content, 1fr));
    column-gap: 0.3em;
  }

  th,
  td {
    padding-left: 0;
  }

  th:first-child {
    grid-column: 1 / -1;
    max-width: none;
  }

  tr > :nth-child(2) {
    text-align: left;
  }

  thead th {
    white-space: normal;
  }

  thead th:first-child {
    text-align: center;
  }

  tbody tr {
    border-top: 1px solid var(--line-strong);
  }
}
</style>
