<script setup lang="ts">
// These details of a game are its totals of luck, its ledger, its seed and its exports.
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import type { GameSummary } from '../../electron/contract/index.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import { call } from '../app/api.ts';
import { useFiles } from '../app/files.ts';
import { dateTime, labels } from '../app/i18n.ts';
import { seatName } from '../app/names.ts';
import { lastList } from '../app/navigation.ts';
import { GAME_UIS } from '../games/index.ts';
import { discard, exportRecord } from '../history/discard.ts';
import { formatLength, formatPlayers, formatStatus } from '../history/format.ts';
import LedgerPanel from '../history/LedgerPanel.vue';
import { usePlayback } from '../table/playback.ts';
import AppButton from '../ui/controls/AppButton.vue';
import ChallengeCode from './ChallengeCode.vue';
import LuckAndSkill from './LuckAndSkill.vue';
import ScoreChart from './ScoreChart.vue';
import SeedDetails from './SeedDetails.vue';

const props = defineProps<{ game: GameSummary; review?: GradedReview }>();
const seat = defineModel<number>('seat', { required: true });
const router = useRouter();
const files = useFiles();
const playback = usePlayback();

const names = computed(() => props.game.seats.map(seatName));

async function remove(): Promise<void> {
  if (await discard(props.game)) await router.replace(lastList.value);
}
</script>

<template>
  <p class="soft">
    {{ labels(formatPlayers(game), formatStatus(game), formatLength(game), dateTime(game.playedAt)) }}
  </p>
  <div class="row wrap">
    <AppButton icon="save" @click="exportRecord(game, router)">{{ t('files.exportRecord') }}</AppButton>
    <AppButton icon="save" @click="files.save(call('files.exportText', { gameId: game.id }))">{{
      t('files.exportText')
    }}</AppButton>
    <span class="grow" />
    <AppButton
      v-if="game.status === 'unfinished' || !game.countsFor.statistics"
      look="danger"
      icon="bin"
      @click="remove"
      >{{ t('home.discard') }}</AppButton
    >
  </div>
  <ChallengeCode :game-id="game.id" />
  <template v-if="review">
    <LuckAndSkill :game="game.game" :review="review" :names="names" :seat="seat" />
    <section v-if="playback.opening" class="panel stack">
      <h2>{{ t(`game.${game.game}.chart`) }}</h2>
      <ScoreChart :playback="playback.opening" legend />
    </section>
  </template>
  <LedgerPanel v-if="GAME_UIS[game.game].hasLedger" v-model:seat="seat" :game="game" />
  <section class="panel stack">
    <h2>{{ t('fairness.title') }}</h2>
    <SeedDetails :game-id="game.id" />
  </section>
</template>
