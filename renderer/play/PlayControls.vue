<script setup lang="ts">
import { computed } from 'vue';
import { hasMessage, t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { useKeys } from '../app/use-keys.ts';
import { useLiveGame } from '../table/live-game.ts';
import SpeedControl from '../table/SpeedControl.vue';
import { useStage } from '../table/stage.ts';
import AppButton from '../ui/controls/AppButton.vue';
import ToggleSwitch from '../ui/controls/ToggleSwitch.vue';

const live = useLiveGame();
const stage = useStage();
const settings = useSettings();
const autoplay = settings.model('autoplay');

const hasChoices = computed(() => live.reached?.peopleAreIn && settings.boot.games[live.reached.view.game].hasChoices);
/** Autoplay only throws dice and flips cards, so it is of no use in a game where every move is a choice. */
const hasThrowsOrFlips = computed(() => !stage.view || hasMessage(`game.${stage.view.game}.go`));
const pauseWord = computed(() => t(stage.paused ? 'table.resume' : 'table.pause'));
const nothingToSkip = computed(() => live.shown && live.shown.next !== 'go' && live.shown.next !== 'automatic');

const togglePause = (): boolean => (stage.paused = !stage.paused);
const skip = (): unknown => nothingToSkip.value || live.interrupt({ kind: 'skip' });
useKeys({ p: togglePause, s: skip });
useKeys({ a: () => (autoplay.value = !autoplay.value) }, () => hasThrowsOrFlips.value);
</script>

<template>
  <section class="panel stack" :aria-label="t('table.pace')">
    <SpeedControl />
    <div class="row">
      <ToggleSwitch v-if="hasThrowsOrFlips" v-model="autoplay" class="grow" :label="t('table.autoplay')" shortcut="A" />
      <AppButton
        :icon="stage.paused ? 'play' : 'pause'"
        :label="hasThrowsOrFlips ? pauseWord : undefined"
        :class="{ grow: !hasThrowsOrFlips }"
        shortcut="P"
        data-repeatable
        @click="togglePause"
        ><template v-if="!hasThrowsOrFlips" #default>{{ pauseWord }}</template></AppButton
      >
    </div>
    <AppButton class="skip" icon="skip" shortcut="S" :disabled="nothingToSkip" @click="skip">
      {{ t(hasChoices ? 'table.skipToChoice' : 'table.skipToEnd') }}
    </AppButton>
  </section>
</template>

<style scoped>
section {
  gap: 0.5em;
  padding: 0.6em;
}

.skip {
  padding-inline: 0.4em;
}
</style>
