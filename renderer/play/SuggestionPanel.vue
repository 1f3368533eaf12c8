<script setup lang="ts">
// Where the coach does not know the table, a hint only names the move that the strongest character would make.
import { computed, shallowRef, watch } from 'vue';
import type { WritePiece } from '../../electron/locales/phrase.ts';
import type { GameId } from '../../engine/core/codes.ts';
import type { Step } from '../../engine/core/step.ts';
import { inWords } from '../../electron/contract/values.ts';
import { formatStep } from '../analysis/format.ts';
import { call } from '../app/api.ts';
import { t } from '../app/i18n.ts';
import { useKeys } from '../app/use-keys.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useSpeech } from '../table/speech.ts';
import { asPiece } from '../ui/art/pieces.ts';
import PieceText from '../ui/art/PieceText.vue';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ gameId: number; game: GameId }>();
const live = useLiveGame();
const speech = useSpeech();

const suggested = shallowRef<Step | null>(null);
const asked = computed(() => live.shown?.next === 'choice');
const format = (step: Step, write: WritePiece): string =>
  t('coach.suggestion', { move: formatStep(props.game, step, write) });

async function askForHint(): Promise<void> {
  const question = live.shown;
  const step = asked.value ? await call('coach.suggestion', { gameId: props.gameId }) : null;
  if (!step || live.shown !== question) return;
  suggested.value = step;
  speech.say(format(step, inWords), { isPrivate: true });
}

useKeys({ h: askForHint });
watch(asked, () => (suggested.value = null));
</script>

<template>
  <section class="stack" :aria-label="t('coach.hint')">
    <p v-if="suggested" class="panel row">
      <PlayerAvatar name="" computer="octopus" /><span><PieceText :text="format(suggested, asPiece)" /></span>
    </p>
    <AppButton shortcut="H" :disabled="!asked" @click="askForHint">{{ t('coach.hint') }}</AppButton>
  </section>
</template>

<style scoped>
section {
  gap: 0.4em;
}

p {
  padding: 0.6em;
  font-weight: 600;
}
</style>
