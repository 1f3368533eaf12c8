<script setup lang="ts">
import { computed } from 'vue';
import type { Totals } from '../../electron/contract/index.ts';
import { hasMessage, money, number, percent, signedMoney, t, tIfAny } from '../app/i18n.ts';
import { readRulesKey } from '../games/format-rules.ts';
import { GAME_UIS } from '../games/index.ts';

const props = defineProps<{ totals: Totals }>();

const figures = computed(() => {
  const { game, played, won, abandoned, streak, bestStreak, fastestWin, bestScore, gain, latestBalance } = props.totals;
  const hasLastRound = GAME_UIS[game].hasLastRound?.(readRulesKey(props.totals.rules));
  return {
    played: number(played),
    won: number(won),
    abandoned: number(abandoned),
    winRate: played > 0 ? percent(won / played) : null,
    streak: number(streak),
    bestStreak: number(bestStreak),
    // A game with a fixed number of rounds has no record for the fastest win.
    ...(hasMessage(`record.fastestWin.${game}`) &&
      !hasLastRound && {
        fastestWin: fastestWin === null ? null : t('count.rounds', { count: fastestWin }),
      }),
    bestScore: bestScore === null ? null : GAME_UIS[game].formatScore(bestScore),
    ...(GAME_UIS[game].showsWealth && { latestBalance: money(latestBalance), gain: signedMoney(gain) }),
  };
});

/** A record's label depends on the game, since the games count different things. */
function labelOf(name: keyof typeof figures.value): string {
  const { game } = props.totals;
  if (name === 'fastestWin') return tIfAny(`record.fastestWin.${game}`);
  return t(name === 'bestScore' ? `record.bestScore.${game}` : `statistic.${name}`);
}
</script>

<template>
  <div class="stack totals">
    <dl :style="{ '--columns': Math.ceil(Object.keys(figures).length / 2) }">
      <div v-for="(figure, name) in figures" :key="name" class="panel">
        <dt class="label">{{ labelOf(name) }}</dt>
        <dd class="figures">{{ figure ?? '–' }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.totals {
  gap: 0.4em;
}

dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(8em, 100% / var(--columns) - 0.7em), 1fr));
  gap: 0.7em;
}

.panel {
  display: grid;
  align-content: space-between;
  padding: 0.6em 1em;
}

dd {
  font: 620 1.55em var(--font-display);
}
</style>
