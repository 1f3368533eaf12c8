<script setup lang="ts">
// While the player explores, this panel has every seat's chance, the coach's options, and the way back.
import { computed, shallowRef, watchEffect } from 'vue';
import { isOver } from '../../electron/contract/values.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { sentences, t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import { useKeys } from '../app/use-keys.ts';
import { formatEvent } from '../table/format.ts';
import { useLiveGame } from '../table/live-game.ts';
import { useSpoken } from '../table/speech.ts';
import { useStage } from '../table/stage.ts';
import SeatMark from '../ui/art/SeatMark.vue';
import { seatColour } from '../ui/art/seat-colours.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { formatAdvice, formatChance } from './format.ts';
import OptionList from './OptionList.vue';
import OutlookKey from './OutlookKey.vue';
import type { Exploring } from './use-exploring.ts';

const props = defineProps<{ game: GameId; exploring: Exploring }>();
const emit = defineEmits<{ leave: [] }>();
const stage = useStage();
const live = useLiveGame();
const { hasSecrets } = useSettings().boot.games[props.game];

/** The last chances stay while the table moves, so that their bars move from there. */
const chances = shallowRef<number[]>([]);
watchEffect(() => props.exploring.advice && (chances.value = props.exploring.advice.chances));

const result = computed(() => {
  const prompt = live.shown?.prompt;
  return prompt && isOver(prompt) ? formatEvent({ ...prompt, type: 'over' }) : undefined;
});
const imagined = computed(
  () => hasSecrets && t('lines.imagined', { name: stage.nameOf(props.exploring.path?.from.seat ?? 0) }),
);

useSpoken(() => sentences(t('explore.said'), imagined.value));
useSpoken(() => {
  const { advice } = props.exploring;
  if (!advice) return undefined;
  if (advice.options) return formatAdvice(props.game, advice.options);
  const each = advice.chances.map((chance, seat) =>
    t('lines.score', { name: stage.nameOf(seat), score: formatChance(chance) }),
  );
  return result.value ?? t('explore.saidChances', { chances: each });
});

const { back, forward } = props.exploring;
const leave = (): void => emit('leave');
useKeys({ ArrowUp: back, ArrowDown: forward, Escape: leave, e: leave });
</script>

<template>
  <section
    class="panel stack explore"
    :aria-label="t('explore.title')"
    :data-made="exploring.advice && exploring.path?.made"
  >
    <h2>{{ t('explore.chances') }}</h2>
    <ul class="figures chances">
      <li v-for="(_, seat) in stage.seats" :key="seat">
        <SeatMark :seat="seat" />
        <span class="clip">{{ stage.nameOf(seat) }}</span>
        <span class="bar"
          ><i :style="{ background: seatColour(seat), transform: `scaleX(${chances[seat] ?? 0})` }"
        /></span>
        <strong>{{ chances.length > 0 ? formatChance(chances[seat]) : '' }}</strong>
      </li>
    </ul>
    <div class="answer">
      <OptionList v-if="exploring.advice?.options" :game="game" :advice="exploring.advice.options" />
      <p v-else-if="result">{{ result }}</p>
      <p v-else-if="live.shown?.next === 'face'" class="soft">
        {{ t('explore.aboutFaces', { name: stage.nameOf(live.shown.view.mover) }) }}
      </p>
    </div>
    <OutlookKey />
    <small class="soft">{{ sentences(t('explore.about'), imagined) }}</small>
    <div class="row controls">
      <AppButton
        icon="back"
        :label="t('explore.takeBack')"
        shortcut="ArrowUp"
        :disabled="!exploring.path?.made"
        data-repeatable
        @click="back"
      />
      <AppButton
        icon="forward"
        :label="t('explore.again')"
        shortcut="ArrowDown"
        :disabled="exploring.path?.made === exploring.path?.moves.length"
        data-repeatable
        @click="forward"
      />
      <AppButton class="grow" shortcut="Escape" @click="leave">{{ t('explore.leave') }}</AppButton>
    </div>
  </section>
</template>

<style scoped>
.explore {
  flex: 0 1000 34em;
  gap: 0.35em;
  min-height: auto;
  padding: 0.6em 0.7em;
  line-height: 1.3;
}

h2 {
  font: inherit;
  font-weight: 700;
}

.chances {
  display: grid;
  grid-template-columns: auto minmax(0, max-content) minmax(4em, 1fr) 3em;
  align-items: center;
  gap: 0 0.4em;
}

.chances li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

.chances strong {
  text-align: right;
}

.bar {
  height: 0.6em;
  overflow: clip;
  border-radius: 1em;
  background: var(--surface-sunk);
}

.bar i {
  display: block;
  height: 100%;
  transform-origin: left;
  transition: transform 0.3s var(--ease-out);
}

.answer {
  flex: 1 0 auto;
  padding-top: 0.45em;
  border-top: 1px solid var(--line);
}

.controls {
  gap: 0.3em;
  font-size: 0.92em;
}
</style>
