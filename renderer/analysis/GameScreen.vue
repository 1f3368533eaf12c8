<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { call } from '../app/api.ts';
import { useFiles } from '../app/files.ts';
import { dateTime, t } from '../app/i18n.ts';
import { lastList, useRemembered } from '../app/navigation.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';
import { GAME_UIS } from '../games/index.ts';
import { discard, exportRecord } from '../history/discard.ts';
import { formatLength, formatMarks, formatPlayers, formatStatus } from '../history/format.ts';
import LedgerPanel from '../history/LedgerPanel.vue';
import UnopenedGame from '../history/UnopenedGame.vue';
import { useReview, useSummary } from '../history/use-summary.ts';
import { colourSeats } from '../ui/art/seat-colours.ts';
import AppButton from '../ui/controls/AppButton.vue';
import PageShell from '../ui/controls/PageShell.vue';
import ChallengeCode from './ChallengeCode.vue';
import { formatCoachOff } from './format.ts';
import GradedReviewPanel from './GradedReviewPanel.vue';
import ScoreChart from './ScoreChart.vue';
import SeedDetails from './SeedDetails.vue';
import StoryPanel from './StoryPanel.vue';

const props = defineProps<{ id: number }>();
const router = useRouter();
const profiles = useProfiles();
const files = useFiles();
const game = useSummary(props.id);
const failure = shallowRef<unknown>();
const playback = useQuery(() =>
  call('playback.open', { gameId: props.id }).catch((error: unknown) => void (failure.value = error)),
);

const review = useReview(props.id);
colourSeats(() => game.value?.seats);
const names = computed(() => game.value?.seats.map(({ name }) => name) ?? []);

const picked = useRemembered<number | undefined>('seat', undefined);
const ownSeat = computed(() => game.value?.seats.findIndex((seat) => seat.profileId === profiles.current?.id) ?? 0);
const seat = computed({
  get: () => picked.value ?? Math.max(0, ownSeat.value),
  set: (value) => (picked.value = value),
});

const facts = computed(() => {
  if (!game.value) return undefined;
  const { game: id, playedAt } = game.value;
  const marks = formatMarks(game.value);
  return [t(`game.${id}.name`), ...marks, formatStatus(game.value), formatLength(game.value), dateTime(playedAt)].join(
    ' · ',
  );
});
const open = computed(() => game.value?.status === 'unfinished' && game.value.origin !== 'imported');

async function remove(): Promise<void> {
  if (game.value && (await discard(game.value))) await router.replace(lastList.value);
}
</script>

<template>
  <PageShell :title="game ? formatPlayers(game) : t('history.game')" :subtitle="facts">
    <template #actions>
      <AppButton icon="back" :to="lastList">{{ t('history.back') }}</AppButton>
      <AppButton v-if="open && !failure" look="main" icon="play" :to="`/table/${id}`">{{
        t('home.continue')
      }}</AppButton>
      <AppButton v-if="!failure" icon="eye" :to="`/replay/${id}`">{{ t('playback.watch') }}</AppButton>
    </template>
    <UnopenedGame v-if="failure" class="panel" :game-id="id" :error="failure" :after-discard="lastList" />
    <template v-else-if="game">
      <p v-if="review === undefined" class="soft" role="status">{{ t('review.working') }}</p>
      <GradedReviewPanel
        v-if="review?.kind === 'board'"
        v-model:seat="seat"
        :summary="game"
        :review="review"
        :names="names"
      />
      <p v-if="review?.kind === 'off'" class="soft">{{ formatCoachOff(game.seats.length) }}</p>
      <section v-if="playback" class="panel stack">
        <h2>{{ t(`game.${game.game}.chart`) }}</h2>
        <ScoreChart :playback="playback" legend />
      </section>
      <StoryPanel v-if="review?.kind === 'cards'" :game-id="id" :review="review" :names="names" />
      <LedgerPanel v-if="GAME_UIS[game.game].hasLedger" v-model:seat="seat" :game="game" />
      <ChallengeCode :game-id="id" />
      <section v-if="playback" class="panel stack">
        <h2>{{ t('fairness.title') }}</h2>
        <SeedDetails :game-id="id" />
      </section>
      <div class="row wrap">
        <AppButton icon="save" @click="exportRecord(game, router)">
          {{ t('files.exportRecord') }}
        </AppButton>
        <AppButton icon="save" @click="files.save(call('files.exportText', { gameId: id }))">{{
          t('files.exportText')
        }}</AppButton>
        <span class="grow" />
        <AppButton v-if="open || !game.counts" look="danger" icon="bin" @click="remove">
          {{ t('home.discard') }}
        </AppButton>
      </div>
    </template>
  </PageShell>
</template>
