<script setup lang="ts">
// This component lays out a live or replayed game: a top bar, the playing area, and a side panel with the log.
import { computed, useTemplateRef, watch } from 'vue';
import { useAttention } from '../app/attention.ts';
import { useOverlay } from '../app/dialogs.ts';
import { t } from '../app/i18n.ts';
import { useHomeFocus } from '../app/input-guards.ts';
import PieceText from '../ui/art/PieceText.vue';
import { colourSeats } from '../ui/art/seat-colours.ts';
import AppButton from '../ui/controls/AppButton.vue';
import GameLog from './GameLog.vue';
import MomentBanner from './MomentBanner.vue';
import { useStage } from './stage.ts';
import TableAnnouncer from './TableAnnouncer.vue';
import { useSound } from './use-sound.ts';
import { useWayIn } from './use-way-in.ts';

const props = defineProps<{
  back: string;
  backLabel: string;
  badge?: string;
  /** This label says that the table shows something that did not happen, and takes the badge's place. */
  imagined?: { label: string; isAdvised?: boolean };
  preview?: unknown;
  asked?: number;
  wide?: boolean;
}>();
defineEmits<{ wheel: [event: WheelEvent] }>();
const stage = useStage();
const attention = useAttention();
const overlay = useOverlay();
const frame = useTemplateRef('frame');
const felt = useTemplateRef('felt');

/**
 * The focus rests on the frame. A screen reader passes every key to an application that itself has the focus, and
 * keeps letters and digits for itself if the focus is on a mere region inside it. No answer is focused unasked.
 */
function focusTable(): void {
  frame.value?.focus({ preventScroll: true });
}

/** Tab starts from the playing area, so that the answers come before the top bar. */
function startTabbing(): void {
  felt.value?.focus({ preventScroll: true });
}

const round = computed(() => {
  const rounds = stage.view && stage.ui?.lastRound?.(stage.view);
  const round = stage.view?.round ?? 1;
  return rounds ? t('table.roundOf', { round, rounds }) : t('table.round', { round });
});

colourSeats(() => stage.seats);
useSound();
useWayIn(frame, felt);
useHomeFocus(focusTable);
// A line and exploring have keys of their own, which a focused slider or button would otherwise take.
watch(() => Boolean(props.imagined), focusTable);

/** This is the element in the playing area that had the focus before a click, so that the focus can return to it. */
let keyboardPlace: HTMLElement | undefined;

function notePlace({ target }: PointerEvent): void {
  const focused = document.activeElement;
  const isOnControl = target instanceof Element && target.closest('a, button, label, input');
  const isPlace =
    focused instanceof HTMLElement && felt.value?.contains(focused.parentElement) && !focused.matches('.button');
  keyboardPlace = isOnControl && isPlace ? focused : undefined;
}

/** Takes the focus off a clicked control, so that Space continues the game instead of pressing that control again. */
function releaseFocus({ target }: PointerEvent): void {
  const holdsFocus =
    target instanceof Element && target.closest('select, input:not([type]), [data-answers] [type=range], dialog');
  if (holdsFocus) return;
  const giveBack = (): void =>
    keyboardPlace?.isConnected ? keyboardPlace.focus({ preventScroll: true }) : focusTable();
  // The focus moves at once, because a dialog that the click opens will later restore the focus to where it is now.
  giveBack();
  // The focus moves again after the click, because a clicked label passes the focus to its control at that point.
  setTimeout(() => attention.inDialog || giveBack());
}
</script>

<template>
  <main>
    <div
      ref="frame"
      :class="['frame', { wide, imagined, 'imagined-advice': imagined?.isAdvised }]"
      role="application"
      tabindex="-1"
      :aria-label="t('table.label')"
      @keydown.tab.self="startTabbing"
      @pointerdown.capture="notePlace"
      @pointerup="releaseFocus"
    >
      <header class="row">
        <AppButton look="quiet" icon="back" :to="back">{{ backLabel }}</AppButton>
        <h1>{{ t(stage.view ? `game.${stage.view.game}.name` : 'app.name') }}</h1>
        <span v-if="stage.view" class="soft figures round">{{ round }}</span>
        <strong v-if="imagined" class="tab clip"><PieceText :text="imagined.label" /></strong>
        <span v-else-if="badge" class="badge">{{ badge }}</span>
        <span class="grow" />
        <slot v-if="!imagined" name="actions" />
        <AppButton look="quiet" icon="book" :label="t('nav.rules')" shortcut="R" @click="overlay.open = 'rules'" />
        <AppButton look="quiet" icon="keyboard" :label="t('keys.title')" shortcut="?" @click="overlay.open = 'keys'" />
        <AppButton look="quiet" icon="sliders" :label="t('nav.settings')" @click="overlay.open = 'settings'" />
      </header>
      <div
        ref="felt"
        class="area felt on-felt"
        role="group"
        tabindex="-1"
        :aria-label="t('table.area')"
        @pointerdown="stage.hurry"
        @wheel.passive="$emit('wheel', $event)"
      >
        <div class="surface">
          <component
            :is="stage.ui.Table"
            v-if="stage.ui && stage.view"
            :view="stage.view"
            :preview="preview"
            :asked="asked"
          >
            <slot />
          </component>
          <MomentBanner />
          <slot name="overlay" />
          <TableAnnouncer />
        </div>
      </div>
      <aside class="stack">
        <slot name="side" />
        <slot name="log">
          <div class="room">
            <slot name="moves"><GameLog /></slot>
          </div>
        </slot>
        <slot name="help" />
        <slot name="pace" />
      </aside>
      <slot name="footer" />
    </div>
  </main>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) clamp(16.6em, 21vw, 24em);
  column-gap: 0.7em;
  height: 100vh;
  padding: 0 0.7em 0.7em;
  outline: none;
}

.wide {
  grid-template-columns: minmax(0, 1fr) clamp(22em, 30vw, 30em);
}

/* In a short window, as on a laptop scaled to 150%, the frame shrinks to leave more height for the playing area. */
@media (380px <= height < 560px) and (width >= 840px) {
  .frame {
    padding-bottom: 0.3em;
    font-size: 13px;
  }

  .frame header {
    padding-block: 0;
  }

  .frame .area {
    border-width: 0.25em;
  }

  .frame .surface {
    font-size: max(11px, min(1.9cqw, 2.7cqh));
  }
}

/* The viewport is this small only when the page is zoomed in, so the frame keeps a minimum size and scrolls. */
@media (width < 840px) or (height < 380px) {
  .frame {
    min-width: 920px;
    min-height: 560px;
  }
}

/* When the header runs out of room, the badge wraps first, and then the other labels. */
header {
  grid-column: 1 / -1;
  gap: 0.2em;
  padding-block: 0.3em;
  line-height: 1.2;
}

header :deep(.button) {
  padding-block: 0;
}

h1 {
  flex: none;
  padding-block: 0.2em;
  font-size: 1.3em;
}

.round {
  margin-inline: 0.6em;
}

.badge {
  flex-shrink: 1000000;
  padding: 0.2em 0.7em;
  border: 1px solid var(--line-strong);
  border-radius: 1em;
  font-size: max(11px, 0.87em);
  font-weight: 600;
}

@media (width < 1100px) {
  h1 {
    font-size: 1.15em;
  }

  header :deep(.button) {
    padding-inline: 0.4em;
  }
}

.area {
  container-type: size;
  overflow: clip;
  border: 0.5em solid var(--wood);
  border-radius: 1.3em;
  outline: none;
  box-shadow:
    0 0 0 1px var(--wood-lit),
    inset 0 0 0 1px var(--brass-deep);
  forced-color-adjust: none;
}

/* The table's rim and the tab that rises from it have the colours of the coach's marks. */
.imagined {
  --rim: var(--ink);
  --on-rim: var(--paper);
}

.imagined-advice {
  --rim: var(--brass-lit);
  --on-rim: var(--ink);
}

.imagined .area {
  border-color: var(--rim);
}

.tab {
  z-index: 1;
  align-self: end;
  margin-bottom: calc(-0.3em - 2px);
  padding: 0.45em 0.9em;
  border: 1px solid var(--wood-lit);
  border-bottom: 0;
  border-radius: 0.7em 0.7em 0 0;
  background: var(--rim);
  color: var(--on-rim);
}

.frame:focus-visible .area {
  box-shadow:
    0 0 0 2px var(--brass),
    inset 0 0 0 1px var(--brass-deep);
}

/* Everything on the table is measured in this font size or in container units, so that it all scales together. */
.surface {
  position: relative;
  height: 100%;
  font-size: min(1.9cqw, 2.4cqh);
}

aside {
  grid-area: 2 / 2 / 4;
  gap: 0.6em;
  position: relative;
  min-height: 0;
  overflow-y: auto;
  font-size: 0.94em;
}

/* The log has the height that is left. It gives way to the coach's advice, and goes once it is too short to read. */
.room {
  display: flex;
  flex: 1 0 min(9em, 20vh);
  flex-direction: column;
  min-height: 0;
  container-type: size;
}

.wide .room,
aside:has([data-advice]) .room {
  flex-shrink: 1;
}

@container (height < 4.5em) {
  .room > :deep(*) {
    display: none;
  }
}
</style>
