<script setup lang="ts">
import { computed, ref } from 'vue';
import { call } from '../api.ts';
import { dateTime } from '../i18n.ts';
import LedgerTable from '../library/LedgerTable.vue';
import { wordLength, wordPlayers, wordStatus } from '../library/summary-words.ts';
import { useProfiles } from '../stores/profiles.ts';
import AppButton from '../ui/AppButton.vue';
import ChoiceGroup from '../ui/ChoiceGroup.vue';
import EmptyState from '../ui/EmptyState.vue';
import PageShell from '../ui/PageShell.vue';
import { useQuery } from '../use-query.ts';

const props = defineProps<{ id: number }>();
const profiles = useProfiles();
const game = useQuery(() => call('games.summary', { gameId: props.id }));

const picked = ref<number>();
const ownSeat = computed(() => game.value?.seats.findIndex((seat) => seat.profileId === profiles.current?.id) ?? 0);
const seat = computed({
  get: () => picked.value ?? Math.max(0, ownSeat.value),
  set: (value) => (picked.value = value),
});
</script>

<template>
  <PageShell
    :title="game ? wordPlayers(game) : $t('history.game')"
    :subtitle="
      game && [$t(`game.${game.game}.name`), wordStatus(game), wordLength(game), dateTime(game.playedAt)].join(' · ')
    "
  >
    <template #actions>
      <AppButton v-if="game?.status === 'unfinished'" look="main" icon="play" :to="`/table/${id}`">
        {{ $t('home.continue') }}
      </AppButton>
    </template>
    <EmptyState
      v-if="game?.game === 'hook'"
      class="panel"
      :title="$t('ledger.noneTitle')"
      :text="$t('ledger.noneText')"
    />
    <section v-else-if="game" class="panel stack">
      <div class="row wrap">
        <h2 class="grow">{{ $t('ledger.title') }}</h2>
        <ChoiceGroup
          v-model="seat"
          :label="$t('ledger.account')"
          :options="game.seats.map(({ name }, value) => ({ value, label: name }))"
          hide-label
        />
      </div>
      <LedgerTable :game-id="id" :seat="seat" />
    </section>
  </PageShell>
</template>
