<script setup lang="ts">
// The speed is a meter of four arrows, beside its name. The slot can put a button at the start of the same control.
import { useId } from 'vue';
import { SPEEDS } from '../../electron/contract/values.ts';
import { asSentence, labels, t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { useKeys } from '../app/use-keys.ts';
import { useSpeech } from './speech.ts';
import { useStage } from './stage.ts';

const speed = useSettings().model('speed');
const stage = useStage();
const speech = useSpeech();
const name = useId();

/** A key leaves the focus where it is, so a screen reader has to be told what the key did. */
function setByKey(value: (typeof SPEEDS)[number]): void {
  speed.value = value;
  speech.say(asSentence(labels(t('speed.label'), t(`speed.${value}`))));
}

const changeBy = (notches: number): void => setByKey(SPEEDS[SPEEDS.indexOf(speed.value) + notches] ?? speed.value);
// On most keyboards, "=" is the plus key without Shift.
useKeys({ '-': () => changeBy(-1), '+': () => changeBy(1), '=': () => changeBy(1) });
useKeys(
  Object.fromEntries(SPEEDS.map((value, index) => [index + 1, () => setByKey(value)])),
  () => !stage.ui?.answersByDigit,
);
</script>

<template>
  <div class="row speed">
    <slot />
    <fieldset class="row" :aria-label="t('speed.label')">
      <label v-for="(value, notch) in SPEEDS" :key="value" :class="{ reached: notch <= SPEEDS.indexOf(speed) }">
        <input
          v-model="speed"
          class="cover"
          type="radio"
          :name="name"
          :value="value"
          :aria-label="t(`speed.${value}`)"
          :title="t(`speed.${value}`)"
        />
        <svg viewBox="0 0 12 14" aria-hidden="true"><path d="M1 1h5l5 6-5 6H1l5-6z" /></svg>
      </label>
    </fieldset>
    <!-- Every name takes up room, so that the control keeps its width when the speed changes. -->
    <small class="names" aria-hidden="true">
      <span v-for="value in SPEEDS" :key="value" :class="{ chosen: value === speed }">{{ t(`speed.${value}`) }}</span>
    </small>
  </div>
</template>

<style scoped>
.speed {
  gap: 0;
  min-height: 2.3em;
  padding-inline: 0.15em 0.6em;
  border: 1px solid var(--line);
  border-radius: 0.6em;
  background: var(--surface);
}

fieldset {
  flex: none;
  gap: 0;
}

label {
  position: relative;
  display: grid;
  place-items: center;
  width: 24px;
  height: 2em;
  border-radius: 0.4em;
}

label:hover {
  background: var(--surface-sunk);
}

svg {
  width: 1.05em;
  fill: none;
  stroke: var(--line-strong);
  stroke-linejoin: round;
  stroke-width: 1;
}

.reached svg {
  fill: var(--accent);
  stroke: var(--accent);
}

.names {
  display: grid;
  margin-left: 0.2em;
  font-weight: 600;
  white-space: nowrap;
}

.names span {
  grid-area: 1 / 1;
}

.names :not(.chosen) {
  visibility: hidden;
}

@media (forced-colors: active) {
  svg {
    stroke: CanvasText;
  }

  .reached svg {
    fill: CanvasText;
  }
}
</style>
