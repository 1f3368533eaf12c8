<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted } from 'vue';
import { useRoute } from 'vue-router';
import { t } from '../app/i18n.ts';
import { lastList } from '../app/navigation.ts';
import { useKeys } from '../app/use-keys.ts';
import { formatRulesKey } from '../games/format-rules.ts';
import { loadTable } from '../games/index.ts';
import UnopenedGame from '../history/UnopenedGame.vue';
import { useReview, useSummary } from '../history/use-summary.ts';
import { usePlayback } from '../table/playback.ts';
import SpeedControl from '../table/SpeedControl.vue';
import { useStage } from '../table/stage.ts';
import TableShell from '../table/TableShell.vue';
import AppButton from '../ui/controls/AppButton.vue';
import PlaybackScrubber from './PlaybackScrubber.vue';
import ReplayVerdict from './ReplayVerdict.vue';
import ScoreChart from './ScoreChart.vue';

const props = defineProps<{ id: number }>();
const route = useRoute();
const playback = usePlayback();
const stage = useStage();

const game = useSummary(props.id);
const badge = computed(() =>
  [t('playback.badge'), game.value && formatRulesKey(game.value.game, game.value.rules)].filter(Boolean).join(' · '),
);

const review = useReview(props.id);
const choice = computed(() => {
  if (review.value?.kind !== 'board' || playback.playing || stage.busy) return undefined;
  return review.value.choices.find(({ step }) => step === playback.step);
});

const back = (): Promise<void> => playback.seek(playback.step - 1);

onMounted(() => playback.open(props.id, loadTable, Math.trunc(Number(route.query.step)) || 0));
onBeforeUnmount(playback.close);
useKeys({
  ' ': playback.toggle,
  ArrowLeft: back,
  ArrowRight: playback.forward,
  Home: () => playback.seek(0),
  End: () => playback.seek(Infinity),
});
</script>

<template>
  <TableShell :back="`/games/${id}`" :back-label="t('playback.back')" :badge="badge" :asked="choice?.seat">
    <ReplayVerdict v-if="choice && stage.view" :game-id="id" :game="stage.view.game" :choice="choice" />
    <template v-if="playback.failure" #overlay>
      <UnopenedGame :game-id="id" :error="playback.failure" :after-discard="lastList" />
    </template>
    <template v-if="!playback.failure" #side>
      <section class="panel stack controls" :aria-label="t('playback.controls')" :data-step="playback.step">
        <SpeedControl />
        <div class="row">
          <AppButton icon="back" :label="t('playback.previous')" data-repeatable @click="back" />
          <AppButton
            class="grow"
            look="main"
            :icon="playback.playing ? 'pause' : 'play'"
            data-repeatable
            @click="playback.toggle"
          >
            {{ t(playback.playing ? 'table.pause' : 'playback.play') }}
          </AppButton>
          <AppButton icon="forward" :label="t('playback.next')" data-repeatable @click="playback.forward" />
        </div>
      </section>
    </template>
    <template v-if="!playback.failure" #footer>
      <footer class="panel">
        <ScoreChart v-if="playback.opening && stage.view" :playback="playback.opening">
          <PlaybackScrubber :timeline="playback.opening.timeline" />
        </ScoreChart>
      </footer>
    </template>
  </TableShell>
</template>

<style scoped>
.controls {
  gap: 0.5em;
  padding: 0.6em;
  text-align: center;
}

footer {
  --chart-height: max(min(84px, 15vh), 13vh);

  grid-column: 1 / -1;
  height: calc(var(--chart-height) + 6px);
  margin-top: 0.5em;
  padding: 2px 0.5em;
}
</style>
