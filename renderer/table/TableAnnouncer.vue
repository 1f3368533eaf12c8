<script setup lang="ts">
// The one voice of the table for screen readers: each move and question once, in order.
import { shallowRef, watch } from 'vue';
import { useJournal } from '../stores/journal.ts';
import { useMatch } from '../stores/match.ts';
import { useNotices } from '../stores/notices.ts';
import { useStage } from '../stores/stage.ts';
import { useKeys } from '../use-keys.ts';
import { wordHoldings, wordPosition } from './position-words.ts';
import { wordPrompt } from './prompts/question-words.ts';
import { wordEvent } from './words.ts';

/** More than one batch of steps can say, so that no line is removed before it has been read. */
const LINES_KEPT = 80;

const stage = useStage();
const match = useMatch();
const notices = useNotices();
const lines = shallowRef<{ id: number; text: string }[]>([]);
let count = 0;
let announcedRevision: number | undefined;

function say(text: string): void {
  lines.value = [...lines.value.slice(1 - LINES_KEPT), { id: ++count, text }];
}

useJournal().onLive((event) => {
  say(wordEvent(event, stage.nameOf));
  // A skip passes over the end of the game as well.
  const prompt = match.confirmed?.prompt;
  if (event.type === 'skipped' && prompt?.kind === 'over') say(wordEvent({ ...prompt, type: 'over' }, stage.nameOf));
});

watch(
  () => match.shown,
  (state) => {
    if (!state || state.revision === announcedRevision) return;
    const question = wordPrompt(state, stage.nameOf);
    if (!question) return;
    announcedRevision = state.revision;
    say(question);
  },
);

/** A notice is both spoken and shown. */
function readOut(word: typeof wordPosition): void {
  if (stage.view) notices.show(word(stage.view, stage.nameOf), 'good');
}
useKeys({ w: () => readOut(wordPosition), o: () => readOut(wordHoldings) });
</script>

<template>
  <div class="unseen" role="log" :aria-label="$t('table.announcements')">
    <p v-for="{ id, text } in lines" :key="id">{{ text }}</p>
  </div>
</template>
