<script setup lang="ts">
// This panel names the lines that the table is playing, says how each ends, and has their controls.
import type { ShownLines } from '../../electron/contract/index.ts';
import type { Noun } from '../../electron/locales/noun.ts';
import type { Reason } from '../../engine/core/evaluator.ts';
import { shorten } from '../app/names.ts';
import { useKeys } from '../app/use-keys.ts';
import { useStage } from '../table/stage.ts';
import DieFace from '../ui/art/DieFace.vue';
import { asPiece } from '../ui/art/pieces.ts';
import PieceText from '../ui/art/PieceText.vue';
import SeatMark from '../ui/art/SeatMark.vue';
import AppButton from '../ui/controls/AppButton.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import { formatChance, formatReason } from './format.ts';
import { formatEnding, formatFaces, formatKind, formatTitle } from './format-line.ts';
import { useLines } from './lines.ts';

defineProps<{ shown: ShownLines; reason?: Reason }>();
const lines = useLines();
const stage = useStage();
const shortName = (seat: number): Noun => shorten(stage.nameOf(seat));

const { back, forward, toggle, close } = lines;
useKeys(
  { ' ': toggle, ArrowLeft: back, ArrowUp: back, ArrowRight: forward, ArrowDown: forward, Escape: close, s: close },
  undefined,
  { first: true },
);
</script>

<template>
  <section class="panel stack lines" :aria-label="t('lines.show')">
    <h2 class="row"><SeatMark :seat="shown.seat" />{{ t('lines.heading', { name: shortName(shown.seat) }) }}</h2>
    <p v-if="reason"><PieceText :text="formatReason(reason, asPiece)" /></p>
    <div v-for="line in shown.lines" :key="line.role" :class="['line', line.role]">
      <h3 class="row figures">
        <AppIcon v-if="line.role === 'advised'" name="star" />
        <span class="grow"><PieceText :text="formatTitle(line, asPiece)" /></span>
        {{ formatChance(line.chance) }}
      </h3>
      <template v-for="(part, index) in lines.parts" :key="index">
        <button
          v-if="part.line === line"
          type="button"
          :aria-current="index === lines.place.part ? 'step' : undefined"
          @click="lines.play(index)"
        >
          <span class="row kind">
            <DieFace v-for="face in part.way.fork?.faces" :key="face" :face="face" />
            <span class="grow">{{ formatKind(part) }}</span>
            <span class="unseen">{{ formatFaces(part) }}</span>
          </span>
          <strong v-if="lines.ended.has(index)" class="figures">{{ formatEnding(part, shortName) }}</strong>
        </button>
      </template>
    </div>
    <small v-if="shown.hasImaginedCards" class="soft">
      {{ t('lines.imagined', { name: shortName(shown.seat) }) }}
    </small>
    <div class="row controls">
      <AppButton icon="back" :label="t('playback.previous')" data-repeatable @click="back" />
      <AppButton
        :icon="lines.playing ? 'pause' : 'play'"
        :label="t(lines.playing ? 'table.pause' : 'playback.play')"
        shortcut="Space"
        data-repeatable
        @click="toggle"
      />
      <AppButton icon="forward" :label="t('playback.next')" data-repeatable @click="forward" />
      <AppButton class="grow" shortcut="Escape" @click="close">{{ t('common.close') }}</AppButton>
    </div>
  </section>
</template>

<style scoped>
.lines {
  flex: none;
  gap: 0.45em;
  padding: 0.6em 0.7em;
  line-height: 1.3;
}

h2,
h3 {
  gap: 0.35em;
  font: inherit;
  font-weight: 700;
}

.line {
  overflow: clip;
  border: 1px solid var(--line-strong);
  border-radius: 0.5em;
}

h3 {
  padding: 0.25em 0.6em;
  background: var(--ink);
  color: var(--paper);
}

.advised h3 {
  background: var(--brass-lit);
  color: var(--ink);
}

.line button {
  display: grid;
  width: 100%;
  padding: 0.3em 0.6em;
  border: 0;
  background: none;
  font-size: 0.94em;
  text-align: left;
  outline-offset: -3px;
  cursor: pointer;
}

.line :is(button:hover, [aria-current]) {
  background: var(--surface-sunk);
}

.line [aria-current] {
  box-shadow: inset 4px 0 var(--accent);
}

.kind {
  position: relative;
  gap: 0.15em;
}

.kind svg {
  flex: none;
  width: 1.3em;
}

.kind svg + span {
  margin-left: 0.3em;
}

.controls {
  gap: 0.3em;
  font-size: 0.92em;
}
</style>
