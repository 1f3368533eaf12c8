<script setup lang="ts">
// This component shows the player's first try at today's game, beside those of the other profiles.
import { call } from '../app/api.ts';
import { copyText } from '../app/clipboard.ts';
import { labels } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery, useQueryFailures } from '../app/use-query.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { formatAccuracy, formatForChat } from './format.ts';

const props = defineProps<{ gameId: number }>();
const profiles = useProfiles();
const result = useQuery(() => call('daily.result', { gameId: props.gameId }));
const failures = useQueryFailures();
</script>

<template>
  <section class="inset row" aria-labelledby="daily">
    <div class="grow">
      <h3 id="daily" class="label">
        {{ labels(t('origin.daily'), result?.streak.days && t('today.streak', { count: result.streak.days })) }}
      </h3>
      <ol v-if="result" class="figures" :tabindex="result.players.length > 1 ? 0 : undefined" aria-labelledby="daily">
        <li
          v-for="{ profileId, outcome, accuracy } in result.players"
          :key="profileId"
          :class="['row wrap', { own: profileId === result.profileId }]"
        >
          <span class="clip">{{ profiles.byId(profileId)?.name }}</span>
          <span>{{ labels(t(`outcome.${outcome}`), formatAccuracy(accuracy)) }}</span>
        </li>
      </ol>
      <p v-else-if="failures.size === 0" class="soft">{{ t('review.working') }}</p>
    </div>
    <AppButton
      icon="copy"
      :label="t('today.copy')"
      :disabled="!result"
      @click="result && copyText(formatForChat(result), 'today.copied')"
    />
  </section>
</template>

<style scoped>
section {
  gap: 0.4em;
  padding-inline: 0.6em 0.35em;
  font-size: 0.92em;
  text-align: left;
}

h3 {
  font-family: inherit;
}

ol {
  max-height: 4.4em;
  overflow-y: auto;
}

li {
  justify-content: space-between;
  row-gap: 0;
}

.own {
  font-weight: 650;
}
</style>
