<script setup lang="ts">
import { computed } from 'vue';
import { call } from '../app/api.ts';
import { dateLocale, firstWeekday, labels, percent } from '../app/i18n.ts';
import { useRemembered } from '../app/navigation.ts';
import { useQuery } from '../app/use-query.ts';
import { formatRulesKey } from '../games/format-rules.ts';
import AppButton from '../ui/controls/AppButton.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import { dayOf, monthFromNow, useToday, weeksOf } from './calendar.ts';

const props = defineProps<{ profileId: number }>();
const offset = useRemembered('month', 0);
const today = useToday();
const month = computed(() => monthFromNow(offset.value, new Date(today.value)));
const calendar = useQuery(() =>
  call('daily.calendar', { profileId: props.profileId, month: dayOf(month.value).slice(0, 7) }),
);

const streak = useQuery(() => (void today.value, call('daily.streak', { profileId: props.profileId })));

const MARKS = { won: 'check', lost: 'close', drawn: 'people', abandoned: 'flag', unfinished: 'pause' } as const;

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
  <section class="panel stack" aria-labelledby="calendar">
    <div>
      <h2 id="calendar">{{ t('today.title') }}</h2>
      <p v-if="streak?.longest" class="label">
        {{ labels(t('today.streak', { count: streak.days }), t('today.longest', { count: streak.longest })) }}
      </p>
    </div>
    <div>
      <div class="row">
        <h3 id="month" class="grow" aria-live="polite">{{ word(month, { year: 'numeric', month: 'long' }) }}</h3>
        <AppButton look="quiet" icon="back" :label="t('today.earlier')" data-repeatable @click="offset--" />
        <AppButton look="quiet" icon="forward" :label="t('today.later')" data-repeatable @click="offset++" />
      </div>
      <table class="figures" aria-labelledby="month">
        <thead class="label">
          <tr>
            <th v-for="{ date, day } in weeks[0]" :key="day" scope="col" :aria-label="word(date, { weekday: 'long' })">
              {{ word(date, { weekday: 'narrow' }) }}
            </th>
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
                :title="
                  labels(
                    t(`outcome.${tried.outcome}`),
                    t(`game.${tried.game}.name`),
                    formatRulesKey(tried.game, tried.rules),
                  )
                "
              >
                <span class="row">{{ date.getUTCDate() }}<AppIcon :name="MARKS[tried.outcome]" /></span>
                <span class="unseen">{{ t(`outcome.${tried.outcome}`) }}</span>
                <b v-if="tried.accuracy !== null">{{ percent(tried.accuracy) }}</b>
              </RouterLink>
              <span v-else-if="isInMonth" class="soft">{{ date.getUTCDate() }}</span>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <small class="soft">{{ t(calendar?.tries.length === 0 ? 'today.noneInMonth' : 'today.calendarText') }}</small>
  </section>
</template>

<style scoped>
h3::first-letter {
  text-transform: uppercase;
}

section {
  gap: 0.4em;
}

table {
  table-layout: fixed;
}

tr > :is(th, td) {
  padding: 0.12em;
  border: 0;
  text-align: center;
}

td > * {
  display: grid;
  place-content: center;
  min-height: 2.6em;
  border-radius: 0.5em;
  font-size: 0.85em;
  line-height: 1.25;
}

a .row {
  justify-content: space-between;
  gap: 0;
}

a svg {
  width: 1em;
  height: 1em;
}

a.lost svg {
  color: var(--bad);
}

td > a {
  position: relative;
  justify-content: stretch;
  padding-inline: 0.25em;
  background: var(--surface-sunk);
}

td > .won {
  background: var(--accent);
  color: var(--on-accent);
}

[aria-current] > * {
  box-shadow: 0 0 0 2px var(--brass);
}
</style>
