<script setup lang="ts">
// This component shows the question or button that the game is waiting on, or else whose turn it is.
import { computed, useTemplateRef, watch } from 'vue';
import { isChoice } from '../../electron/contract/values.ts';
import { useAnswerGuard } from '../app/answer-guard.ts';
import { formatError, hasMessage } from '../app/i18n.ts';
import { useClickRun } from '../app/input-guards.ts';
import { useSettings } from '../app/settings.ts';
import { useKeys } from '../app/use-keys.ts';
import AppButton from '../ui/controls/AppButton.vue';
import NamedText from '../ui/controls/NamedText.vue';
import CountCaption from './CountCaption.vue';
import { formatSkip, shortNameOf } from './format.ts';
import { useLiveGame } from './live-game.ts';
import PromptCard from './PromptCard.vue';
import { useStage } from './stage.ts';
import { usePeopleOut } from './use-people-out.ts';

const live = useLiveGame();
const guard = useAnswerGuard();
const stage = useStage();
const settings = useSettings();

const choice = computed(() => {
  const state = live.shown;
  return state?.next === 'choice' && isChoice(state.prompt) ? state.prompt : undefined;
});
const go = computed(() => `game.${stage.view?.game}.go` as const);
const isCovered = computed(() => live.shown?.next === 'uncover');
const peopleOut = usePeopleOut();
/** A skip button is offered when only computers remain, except in an all-computer game that has choices to watch. */
const nothingToWatch = computed(() => {
  const state = live.reached;
  return peopleOut.value || (state && !state.peopleAreIn && !settings.boot.games[state.view.game].hasChoices);
});

function goOn(): void {
  if (stage.paused) stage.paused = false;
  else if (!isCovered.value) live.answer({ kind: 'go' });
}

const uncover = (): void => live.answer({ kind: 'uncover' });

// The focus goes to the table before an answered question is removed. If it vanishes with the question, Orca leaves
// the table and keeps the game's keys for itself.
const root = useTemplateRef('root');
function releaseFocus(): void {
  if (root.value?.contains(document.activeElement))
    root.value.closest<HTMLElement>('[role=application]')?.focus({ preventScroll: true });
}
watch(() => live.shown?.revision, releaseFocus);

useClickRun('.button.go', live.goAgain);
// These shortcuts are off while a question is open, because the question uses the same keys.
useKeys({ ' ': goOn, y: stage.hurry, n: stage.hurry }, () => !choice.value && live.shown?.next !== 'end');
// Revealing a hand has a key of its own, so that an extra tap by the last player never shows the next player's hand.
useKeys({ t: uncover }, () => isCovered.value);
</script>

<template>
  <div
    ref="root"
    class="prompt stack"
    data-answers
    :data-next="live.shown?.next ?? 'busy'"
    :data-revision="live.shown?.revision"
  >
    <!-- With over two seats, a question leaves no room for each seat's results, so only the log lists them. -->
    <p v-if="live.lastSkip && !stage.count" class="note">
      {{ formatSkip(live.lastSkip, choice && stage.seats.length > 2 ? undefined : shortNameOf) }}
    </p>
    <PromptCard v-if="live.failure" :title="t('table.stopped')" :warning="formatError(live.failure)">
      <template #answers>
        <AppButton look="main" @click="live.retry">{{ t('common.tryAgain') }}</AppButton>
      </template>
    </PromptCard>
    <component
      :is="stage.ui.Question"
      v-else-if="choice && stage.ui?.Question"
      :key="live.shown?.revision"
      :choice="choice"
      :aria-busy="guard.isShut"
    />
    <CountCaption v-else-if="stage.count && !stage.paused" :count="stage.count" />
    <template v-else-if="live.shown?.next !== 'end' && stage.view">
      <p v-if="peopleOut" class="soft">{{ t('table.onlyComputers') }}</p>
      <AppButton v-if="stage.paused" look="main" icon="play" shortcut="Space" @click="goOn">
        {{ t('table.resume') }}
      </AppButton>
      <AppButton
        v-else-if="live.shown?.next === 'go'"
        look="main"
        shortcut="Space"
        class="go"
        :aria-busy="guard.isShut"
        @click="goOn"
      >
        <NamedText v-if="hasMessage(go)" :message="go" :name="stage.nameOf(stage.view.mover)" />
      </AppButton>
      <AppButton v-else-if="isCovered" look="main" shortcut="T" :aria-busy="guard.isShut" @click="uncover">
        <NamedText message="table.uncover" :name="stage.nameOf(stage.view.mover)" />
      </AppButton>
      <AppButton
        v-else-if="nothingToWatch"
        look="main"
        icon="skip"
        shortcut="S"
        @click="live.interrupt({ kind: 'skip' })"
      >
        {{ t('table.skipToEnd') }}
      </AppButton>
      <p v-else class="soft status"><NamedText message="log.turn" :name="stage.nameOf(stage.view.mover)" /></p>
    </template>
  </div>
</template>

<style scoped>
.prompt {
  align-items: center;
  gap: 0.5em;
  width: 100%;
}

.go {
  min-width: 12em;
  font-size: 1.15em;
}

.status {
  padding-block: 0.7em;
}

.note {
  max-width: 100%;
  padding: 0.25em 0.9em;
  border-radius: 1em;
  background: var(--felt-deep);
  font-size: 0.88em;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
