<script setup lang="ts">
import { computed } from 'vue';
import { hasMessage, t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { useKeys } from '../app/use-keys.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useSpeech } from '../table/speech.ts';
import SpeedControl from '../table/SpeedControl.vue';
import { useStage } from '../table/stage.ts';
import AppButton from '../ui/controls/AppButton.vue';
import ToggleSwitch from '../ui/controls/ToggleSwitch.vue';

const live = useLiveGame();
const speech = useSpeech();
const stage = useStage();
const settings = useSettings();
const autoplay = settings.model('autoplay');

const hasChoices = computed(() => live.reached?.peopleAreIn && settings.boot.games[live.reached.view.game].hasChoices);
/** Autoplay only throws dice and flips cards, so it is of no use in a game where every move is a choice. */
const hasThrowsOrFlips = computed(() => !stage.view || hasMessage(`game.${stage.view.game}.go`));
/** `shown` is undefined while moves are being animated, and those can be skipped too. */
const maySkip = computed(() =>
  live.shown ? live.shown.next === 'go' || live.shown.next === 'automatic' : live.visit && !live.failure,
);

const togglePause = (): boolean => (stage.paused = !stage.paused);
const skip = (): unknown => maySkip.value && live.interrupt({ kind: 'skip' });

// A key leaves the focus where it is, so a screen reader has to be told what the key did.
const pauseByKey = (): void => speech.say(t(togglePause() ? 'status.paused' : 'status.resumed'));
function toggleAutoplayByKey(): void {
  speech.say(t(autoplay.value ? 'status.autoplayOff' : 'status.autoplayOn'));
  autoplay.value = !autoplay.value;
}
useKeys({ p: pauseByKey, s: skip });
useKeys({ a: toggleAutoplayByKey }, () => hasThrowsOrFlips.value);
</script>

<template>
  <section class="stack" :aria-label="t('table.pace')">
    <ToggleSwitch v-if="hasThrowsOrFlips" v-model="autoplay" :label="t('table.autoplay')" shortcut="A" />
    <div class="row">
      <SpeedControl>
        <AppButton
          look="quiet"
          :icon="stage.paused ? 'play' : 'pause'"
          :label="t(stage.paused ? 'table.resume' : 'table.pause')"
          shortcut="P"
          data-repeatable
          @click="togglePause"
        />
      </SpeedControl>
      <AppButton
        v-if="maySkip"
        look="quiet"
        icon="skip"
        :label="t(hasChoices ? 'table.skipToChoice' : 'table.skipToEnd')"
        shortcut="S"
        @click="skip"
      />
    </div>
  </section>
</template>

<style scoped>
section {
  align-items: start;
  gap: 0.4em;
}

section > div {
  align-self: stretch;
  justify-content: space-between;
  gap: 0;
}

.button {
  width: 2.1em;
  min-height: 2.1em;
}
</style>
