<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { Options } from '../../engine/coach/options.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { formatAdvice } from '../analysis/format.ts';
import OptionList from '../analysis/OptionList.vue';
import OutlookKey from '../analysis/OutlookKey.vue';
import { call } from '../app/api.ts';
import { percent } from '../app/i18n.ts';
import { useKeys } from '../app/use-keys.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useSpeech } from '../table/speech.ts';
import { useStage } from '../table/stage.ts';
import { seatColour } from '../ui/art/seat-colours.ts';
import SeatMark from '../ui/art/SeatMark.vue';
import AppButton from '../ui/controls/AppButton.vue';
import ToggleSwitch from '../ui/controls/ToggleSwitch.vue';
import type { Coach } from './use-coach.ts';

const props = defineProps<{ gameId: number; game: GameId; coach: Coach }>();
const live = useLiveGame();
const stage = useStage();
const speech = useSpeech();
const { seat: helped, switches, mayHelp, setSwitch } = props.coach;
const winBar = computed(() => switches.value?.winBar ?? false);

const SWITCHES = ['winBar', 'blunderWarning'] as const;

const hint = shallowRef<Options | null>(null);
const chances = shallowRef<number[] | null>(null);
const asked = computed(() => live.shown?.next === 'choice');

const startOf = (seat: number): number => (chances.value ?? []).slice(0, seat).reduce((sum, chance) => sum + chance, 0);

async function askForHint(): Promise<void> {
  const question = live.shown;
  if (!asked.value || !(await mayHelp()) || live.shown !== question) return;
  const answer = await call('coach.hint', { gameId: props.gameId });
  if (live.shown !== question) return;
  hint.value = answer;
  if (answer) speech.say(formatAdvice(props.game, answer), { isPrivate: true });
}

useKeys({ h: askForHint });
watch(asked, () => (hint.value = null));
// What the coach told one player must not be left on the screen for the next.
watch(helped, () => (chances.value = null), { flush: 'sync' });
// The chances are fetched just as the screen catches up with the game, so that the bar never reveals a move early.
watch(
  () => winBar.value && live.caughtUp && live.reached,
  async (wanted) => {
    const asker = helped.value;
    const answer = wanted ? await call('coach.chance', { gameId: props.gameId }) : null;
    if (answer && asker === helped.value) chances.value = answer;
  },
  { flush: 'sync', immediate: true },
);
</script>

<template>
  <section class="panel stack" :aria-label="t('coach.title')">
    <div class="row wrap">
      <div class="switches">
        <ToggleSwitch
          v-for="name in SWITCHES"
          :key="name"
          :model-value="switches?.[name] ?? false"
          :label="t(`coach.switch.${name}`)"
          @click.prevent="setSwitch(name, !switches?.[name])"
        />
      </div>
      <AppButton class="ask" shortcut="H" :disabled="!asked" @click="askForHint">{{ t('coach.hint') }}</AppButton>
    </div>
    <div v-if="winBar && chances" class="figures odds">
      <div class="bar">
        <div
          v-for="(chance, seat) in chances"
          :key="seat"
          :style="{ background: seatColour(seat), transform: `translateX(${100 * startOf(seat)}%) scaleX(${chance})` }"
        />
      </div>
      <p class="row">
        <span v-for="(chance, seat) in chances" :key="seat" class="row"
          ><SeatMark :seat="seat" /><span class="unseen">{{ stage.nameOf(seat) }}</span
          >{{ percent(chance) }}</span
        >
      </p>
    </div>
    <div class="stack hint">
      <OptionList v-if="hint" :game="game" :advice="hint" />
      <OutlookKey />
    </div>
  </section>
</template>

<style scoped>
section {
  gap: 0;
  padding: 0.6em;
}

/* The panel grows upwards, so the controls go last, and stay under the pointer when an answer appears. */
section > .row {
  order: 1;
  gap: 0.3em;
}

/* Where the switches need the whole width, the button takes a line of its own. */
.switches {
  display: grid;
  flex: 100 1 auto;
  gap: 0.3em;
}

.ask {
  flex-grow: 1;
  padding-inline: 0.5em;
}

.odds {
  position: relative;
  margin-bottom: 0.5em;
  font-weight: 600;
}

.odds .row {
  justify-content: space-between;
  gap: 0.25em;
}

.bar {
  display: grid;
  overflow: hidden;
  border-radius: 1em;
  forced-color-adjust: none;
}

.bar div {
  grid-area: 1 / 1;
  height: 0.7em;
  transform-origin: left;
  transition: transform 0.3s;
}

.hint {
  gap: 0.4em;
  font-size: 0.94em;
  line-height: 1.3;
}

.hint > * {
  margin-bottom: 0.6em;
}
</style>
