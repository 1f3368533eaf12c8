<script setup lang="ts">
import type { RulesKey } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';

const props = defineProps<{ profileId: number; game: GameId; rules: RulesKey }>();
const found = useQuery(() => call('review.habits', { ...props }));
const profiles = useProfiles();

const TONES = { shrinking: 'good', growing: 'bad', level: 'soft' };
</script>

<template>
  <section v-if="found?.games" class="panel stack" aria-labelledby="habits">
    <div>
      <h2 id="habits">{{ t('lesson.habits') }}</h2>
      <p class="soft">{{ t('lesson.habitsText', { count: found.games }) }}</p>
    </div>
    <template v-if="found.habits.length > 0">
      <ul class="stack">
        <li v-for="{ habit, loss, change } in found.habits" :key="habit">
          <p class="row wrap figures">
            <RouterLink
              v-if="profileId === profiles.current?.id"
              :to="`/drills/${game}?habit=${habit}`"
              class="link"
              :title="t('lesson.practise')"
              >{{ t(`habit.${habit}.name`) }}</RouterLink
            >
            <span v-else>{{ t(`habit.${habit}.name`) }}</span>
            <small :class="['grow', change && TONES[change.way]]">{{
              change && t(`lesson.${change.way}`, change)
            }}</small>
            <strong :title="t('lesson.summed')">{{ t('lesson.perGame', { loss }) }}</strong>
          </p>
        </li>
      </ul>
      <small class="soft">{{ t(found.habits[0].change ? 'lesson.halves' : 'lesson.tooFew') }}</small>
    </template>
    <p v-else>{{ t('lesson.none') }}</p>
  </section>
</template>

<style scoped>
.stack {
  gap: 0.7em;
}
</style>
