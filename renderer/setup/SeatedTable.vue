<script setup lang="ts">
// This component draws the table, with the game in its middle and the seats round it.
import { computed, useTemplateRef, watch } from 'vue';
import type { OtterOffer } from '../../electron/contract/index.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { useSettings } from '../app/settings.ts';
import { GAME_UIS } from '../games/index.ts';
import AppButton from '../ui/controls/AppButton.vue';
import type { ShownLadder } from './ladder.ts';
import { LARGEST_BY_HAND, LARGEST_USUAL_TABLE, MOST_ROUND_THE_TABLE, placesFor } from './seat-places.ts';
import { namesOf, type SeatDraft } from './seats.ts';
import TableSeat from './TableSeat.vue';

const props = defineProps<{
  game: GameId;
  seats: SeatDraft[];
  ladder?: ShownLadder;
  otter?: OtterOffer | null;
  /** The next larger table has this many more seats. It is 0 if there is none to offer. */
  addable: number;
  isInOrder: boolean;
}>();
/** The seat after the last one is opened to add a player. */
defineEmits<{ open: [seat: number] }>();
const { hasChoices } = useSettings().boot.games[props.game];

const names = computed(() => namesOf(props.seats));
const places = computed(() => placesFor(props.seats.length));
const layout = computed(() => {
  const count = props.seats.length;
  return {
    round: count <= MOST_ROUND_THE_TABLE,
    usual: count <= LARGEST_USUAL_TABLE,
    pair: count === 2,
    family: count > LARGEST_USUAL_TABLE && count <= LARGEST_BY_HAND,
  };
});

// The focus goes to a seat that has just been added, so that a screen reader says who took it.
const list = useTemplateRef('list');
watch(
  () => props.seats.length,
  (_, before) => list.value?.children.item(before)?.querySelector('button')?.focus(),
  { flush: 'post' },
);
</script>

<template>
  <div class="room" :class="layout">
    <div class="stack scene">
      <div class="felt top" />
      <div class="stack on-felt middle">
        <svg class="art" viewBox="0 10 300 200" aria-hidden="true"><component :is="GAME_UIS[game].Art" /></svg>
        <slot />
      </div>
      <ol ref="list" :aria-label="t('setup.players')">
        <li
          v-for="({ who, strength }, seat) in seats"
          :key="seat"
          :style="{ '--x': places[seat].x, '--y': places[seat].y }"
        >
          <TableSeat
            :seat="seat"
            :who="who"
            :name="names[seat]"
            :strength="strength"
            :otter="otter"
            :ladder="ladder"
            :shows-level="hasChoices"
            :shows-number="isInOrder"
            @click="$emit('open', seat)"
          />
        </li>
      </ol>
      <AppButton v-if="addable > 0" class="add" icon="plus" aria-haspopup="dialog" @click="$emit('open', seats.length)">
        {{ t('setup.add', { count: addable }) }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.room {
  --portrait: 2.8em;
  --name-size: 0.92em;
  --card-height: 1.7em;

  position: relative;
}

.scene {
  padding: 2em;
}

.usual {
  --card-height: 2.9em;
}

/* A crowd of pencils would hide the faces, so a large table shows only that of the seat at hand. */
.room:not(.usual) li:not(:hover, :focus-within) :deep(.change) {
  visibility: hidden;
}

.top {
  position: absolute;
  inset: 0.8em;
  border-radius: 2.5em;
  box-shadow:
    inset 0 0.3em 1.6em var(--shadow-deep),
    0 0 0 0.14em var(--brass),
    0 0 0 0.3em var(--wood),
    0 0 0 0.85em var(--wood-lit),
    0 0 0 1em var(--wood),
    0 0.4em 0 1em var(--wood),
    0 0.9em 1.4em 1em var(--shadow);
}

.top::after {
  content: '';
  position: absolute;
  inset: 0.7em;
  border: 1.5px dashed var(--felt-line);
  border-radius: inherit;
}

.middle {
  position: relative;
  align-items: center;
  justify-content: center;
  gap: 0.5em;
  text-align: center;
}

.art {
  display: none;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.6em, 1fr));
  gap: 0.5em 0.3em;
}

.add {
  position: relative;
  align-self: center;
  border-radius: 2em;
  box-shadow: 0 0.2em 0.5em var(--shadow-deep);
}

/* A window that is zoomed in has no room for seats round the table, and keeps the rows. */
@media (width >= 900px) {
  .round {
    flex: 1;
    align-self: center;
    width: 100%;
    max-width: 76em;
    min-height: 22em;
    max-height: 44em;
    margin-block: auto;
  }

  /* The seats are sized by this box, which has a definite height only if it is positioned. */
  .round .scene {
    position: absolute;
    inset: 0;
    container-type: size;
    padding: 0;
  }

  .round ol {
    --portrait: 14cqh;
    --seat-width: 13.5cqw;
    --reach: 50cqh - var(--portrait) / 2 - 1.1em;
  }

  .round.usual ol {
    --portrait: min(27cqh, 8em);
    --seat-width: min(20cqw, 13em);
    --name-size: max(1.15em, 3.4cqh);
    --card-height: max(3.6em, 10cqh);
    --reach: 25cqh;
  }

  .round.family ol {
    --portrait: 21cqh;
    --seat-width: min(18cqw, 12em);
    --name-size: 1.05em;
    --card-height: 2.1em;
  }

  .round.pair ol {
    --portrait: min(36cqh, 10.5em);
  }

  .round .top {
    inset: 1.2em 7cqw 1.8em;
    border-radius: 50cqh;
  }

  .round:not(.usual) .top {
    inset-block: 12cqh;
    border-radius: 24cqh;
  }

  .round .middle {
    position: absolute;
    inset: 7cqh 27cqw 15cqh;
  }

  .round:not(.usual) .middle {
    inset-block: 26cqh;
  }

  .round .art {
    display: block;
    flex: 1;
    width: 100%;
    min-height: 0;
  }

  .round li {
    position: absolute;
    top: calc(50cqh + var(--y) * (var(--reach)));
    left: calc(50cqw + var(--x) * (50cqw - var(--seat-width) / 2));
    width: var(--seat-width);
    transform: translate(-50%, -50%);
  }

  .round .add {
    position: absolute;
    bottom: 0;
  }
}
</style>
