<script setup lang="ts">
// This component announces each move and question to screen readers, and holds the table's one live region.
import { onBeforeUnmount, watch } from 'vue';
import { locale, sentences, t } from '../app/i18n.ts';
import { useNotices } from '../app/notices.ts';
import { useSettings } from '../app/settings.ts';
import { useKeys } from '../app/use-keys.ts';
import { formatAutoplayNeed, formatEvent, formatPrompt } from './format.ts';
import { isOverEvent, useGameLog } from './game-log.ts';
import { useLiveGame } from './live-game.ts';
import { useReactions } from './reactions.ts';
import { useSpeech, useSpoken } from './speech.ts';
import { useStage } from './stage.ts';
import { usePeopleOut } from './use-people-out.ts';

const stage = useStage();
const live = useLiveGame();
const notices = useNotices();
const settings = useSettings();
const reactions = useReactions();
const speech = useSpeech();
const { say } = speech;
let announcedRevision: number | undefined;

onBeforeUnmount(speech.forget);

useGameLog().onLive((event) => {
  // The result card takes the focus, and its name says who won. Only a replay has no card.
  if (!(isOverEvent(event) && stage.count)) say(formatEvent(event));
});

watch(
  () => live.visit,
  () => (announcedRevision = undefined),
  { flush: 'sync' },
);
function announceQuestion(): void {
  const state = live.shown;
  if (!state || state.revision === announcedRevision) return;
  const question = formatPrompt(state);
  if (!question) return;
  // The prompt to reveal a hand shares its revision with the next question, so it is not recorded as announced.
  if (state.next !== 'uncover') announcedRevision = state.revision;
  // Earlier questions and hints are removed when the screen changes hands, as they may reveal the last player's cards.
  else speech.forgetPrivate();
  say(question, { isPrivate: true });
}
watch(() => live.shown, announceQuestion);
// In a new language, only the open question is said again.
watch(locale, () => {
  speech.forget();
  announcedRevision = undefined;
  announceQuestion();
});

watch(
  () => settings.values.autoplay,
  () => {
    const need = live.shown && formatAutoplayNeed(live.shown);
    if (need) say(need);
  },
);
watch(usePeopleOut(), (out) => out && say(sentences(t('table.onlyComputers'), t('status.maySkip'))));
useSpoken(() => {
  const { remark } = reactions;
  return remark && t('status.says', { name: stage.nameOf(remark.seat), line: t(remark.message) });
});

/** The summary is sent as a notice, so that it is both shown on screen and spoken by a screen reader. */
function readOut(what: 'position' | 'holdings'): void {
  const { view, ui, nameOf } = stage;
  if (view && ui) notices.show(() => ui.format[what](view, nameOf), 'good');
}
useKeys({ w: () => readOut('position'), o: () => readOut('holdings') });
</script>

<template>
  <div class="unseen" role="log" :data-gathering="speech.isGathering" :aria-label="t('table.announcements')">
    <p v-for="{ id, text } in speech.batches" :key="id">{{ text }}</p>
  </div>
</template>
