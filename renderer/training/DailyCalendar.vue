<script setup lang="ts">
import { computed } from 'vue';
import { call } from '../app/api.ts';
import { dateLocale, firstWeekday, labels, percent } from '../app/i18n.ts';
import { useRemembered } from '../app/navigation.ts';
import { useQuery } from '../app/use-query.ts';
import { formatRulesKey } from '../games/format-rules.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { dayOf, monthFromNow, useToday, weeksOf } from './calendar.ts';

const props = defineProps<{ profileId: number }>();
const offset = useRemembered('month', 0);
const today = useToday();
const month = computed(() => monthFromNow(offset.value, new Date(today.value)));
const calendar = useQuery(() =>
  call('daily.calendar', { profileId: props.profileId, month: dayOf(month.value).slice(0, 7) }),
);

const weeks = computed(() =>
  weeksOf(month.value, firstWeekday.value).map((week) =>
    week.map((date) => ({
      date,
      day: dayOf(date),
      isInMonth: date.getUTCMonth() === month.value.getUTCMonth(),
      tried: calendar.value?.tries.find(({ day }) => day === dayOf(date)),
    })),
  ),
);
const word = (date: Date, parts: Intl.DateTimeFormatOptions): string =>
  date.toLocaleDateString(dateLocale.value, { ...parts, timeZone: 'UTC' });
</script>

<template>
  <section class="panel row wrap" aria-labelledby="calendar">
    <div class="stack about">
      <h2 id="calendar">{{ t('today.title') }}</h2>
      <p class="soft">{{ t('today.calendarText') }}</p>
      <p v-if="calendar?.tries.length === 0" class="soft">{{ t('today.noneInMonth') }}</p>
    </div>
    <div class="month">
      <div class="row">
        <h3 id="month" class="grow" aria-live="polite">{{ word(month, { year: 'numeric', month: 'long' }) }}</h3>
        <AppButton look="quiet" icon="back" :label="t('today.earlier')" data-repeatable @click="offset--" />
        <AppButton look="quiet" icon="forward" :label="t('today.later')" data-repeatable @click="offset++" />
      </div>
      <table class="figures" aria-labelledby="month">
        <thead class="label">
          <tr>
            <th v-for="{ date, day } in weeks[0]" :key="day" scope="col">{{ word(date, { weekday: 'short' }) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="week in weeks" :key="week[0].day">
            <td
              v-for="{ date, day, isInMonth, tried } in week"
              :key="day"
              :aria-current="day === calendar?.today ? 'date' : undefined"
            >
              <RouterLink
                v-if="isInMonth && tried"
                :to="`/games/${tried.gameId}`"
                :class="tried.outcome"
                :title="labels(t(`game.${tried.game}.name`), formatRulesKey(tried.game, tried.rules))"
              >
                {{ date.getUTCDate() }} <b>{{ t(`outcome.${tried.outcome}`) }}</b>
                {{ tried.accuracy === null ? '' : percent(tried.accuracy) }}
              </RouterLink>
              <span v-else-if="isInMonth" class="soft">{{ date.getUTCDate() }}</span>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
section {
  align-items: start;
  gap: 1.3em;
}

.about {
  flex: 1 1 14em;
  gap: 0.4em;
}

.month {
  flex: 3 1 34em;
}

table {
  table-layout: fixed;
}

tr > :is(th, td) {
  padding: 0.15em;
  text-align: center;
}

td > * {
  display: grid;
  place-content: center;
  min-height: 2.4em;
  border-radius: 0.5em;
  font-size: 0.85em;
  line-height: 1.25;
}

a {
  padding-block: 0.2em;
  background: var(--surface-sunk);
}

.won {
  background: var(--accent);
  color: var(--on-accent);
}

[aria-current] > * {
  box-shadow: 0 0 0 2px var(--brass);
}
</style>
