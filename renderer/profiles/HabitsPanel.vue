<script setup lang="ts">
import type { HabitTrend } from '../../engine/coach/lesson.ts';
import { formatLoss } from '../analysis/format.ts';

/** `drills` is the route to this game's drills. */
defineProps<{ habits: HabitTrend[]; games: number; drills: string }>();
const TONES = { shrinking: 'good', growing: 'bad', level: 'soft' };
</script>

<template>
  <section class="panel stack" aria-labelledby="habits">
    <div>
      <h2 id="habits">{{ t('lesson.habits') }}</h2>
      <p class="soft">{{ t('lesson.habitsText', games) }}</p>
    </div>
    <template v-if="habits.length > 0">
      <ul class="stack">
        <li v-for="{ habit, loss, change } in habits" :key="habit">
          <p class="row wrap figures">
            <RouterLink :to="`${drills}?habit=${habit}`" class="link" :title="t('lesson.practise')">{{
              t(`habit.${habit}.name`)
            }}</RouterLink>
            <small :class="['grow', change && TONES[change.way]]">{{
              change &&
              t(`lesson.${change.way}`, { earlier: formatLoss(change.earlier), later: formatLoss(change.later) })
            }}</small>
            <strong :title="t('lesson.points')">{{ t('lesson.perGame', { points: formatLoss(loss) }) }}</strong>
          </p>
        </li>
      </ul>
      <small class="soft">{{ t(habits[0].change ? 'lesson.halves' : 'lesson.tooFew') }}</small>
    </template>
    <p v-else>{{ t('lesson.none') }}</p>
  </section>
</template>

<style scoped>
.stack {
  gap: 0.7em;
}
</style>
