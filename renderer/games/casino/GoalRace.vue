<script setup lang="ts">
// Each player's money is a boat, somewhere between the rocks of ruin and the goal.
import { computed } from 'vue';
import type { CasinoView } from '../../../engine/games/casino/types.ts';
import { money } from '../../app/i18n.ts';
import { isCrowded } from '../board/layout.ts';
import TableTalk from '../board/TableTalk.vue';
import BayBackdrop from './BayBackdrop.vue';
import BoatArt from './BoatArt.vue';
import PalaceArt from './PalaceArt.vue';
import { outcomesOf } from './stake.ts';

/** While the mover weighs a `stake`, or waits for its die, the race shows where each outcome would leave them. */
const props = defineProps<{ view: CasinoView; stake?: number }>();

const shareOf = (balance: number): number => Math.min(1, Math.max(0, balance / props.view.goal));
const buoys = computed(() => {
  const { goal } = props.view;
  const step = goal > 10_000 ? 5_000 : 2_500;
  return Array.from({ length: Math.round(goal / step) }, (_, index) => index * step);
});
const outcomes = computed(() => {
  const { view, stake } = props;
  return stake ? outcomesOf({ balance: view.scores[view.mover], payout: view.payout }, stake) : undefined;
});
const BURSTS = ['var(--brass-lit)', 'var(--district-1)', 'var(--district-3)', 'var(--foam)'];
</script>

<template>
  <div :class="['race', { crowded: isCrowded(view) }]">
    <BayBackdrop />
    <div v-if="view.pastGoal !== null" class="fireworks" aria-hidden="true">
      <span v-for="(colour, index) in BURSTS" :key="colour" :style="{ color: colour, '--index': index }" />
    </div>
    <svg class="rocks" viewBox="0 0 40 100" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 6l9-5 8 9 3 12 8 6-4 12 9 9-3 13 8 11-3 14 5 13H0z" fill="var(--slate)" />
      <path
        d="M0 6l9-5 2 17-11 9zM8 40l12-18 8 6-10 15zM0 62l16-10 17-3-12 16zM10 88l20-26 8 11-14 17z"
        fill="var(--stone)"
        opacity="0.5"
      />
      <path
        d="M17 10l3 12 8 6-4 12 9 9-3 13 8 11-3 14 5 13"
        fill="none"
        stroke="var(--foam)"
        stroke-width="1.5"
        stroke-dasharray="9 4"
      />
    </svg>
    <div class="palace">
      <PalaceArt />
      <p class="figures">{{ t('table.goal', { goal: view.goal }) }}</p>
    </div>
    <div class="course" aria-hidden="true">
      <span v-for="amount in buoys" :key="amount" class="buoys" :style="{ left: `${shareOf(amount) * 100}%` }">
        <small class="figures">{{ money(amount) }}</small>
      </span>
      <span class="finish" />
      <div
        v-for="(balance, seat) in view.scores"
        :key="seat"
        class="lane"
        :style="{ '--at': shareOf(balance), '--lane': seat / (view.scores.length - 1) }"
      >
        <template v-if="outcomes && seat === view.mover">
          <div
            v-for="(after, outcome) in outcomes"
            :key="outcome"
            :class="['maybe', outcome]"
            :style="{ '--to': shareOf(after) }"
          >
            <BoatArt :seat="seat" />
          </div>
        </template>
        <div :class="['boat', { wrecked: shareOf(balance) === 0 || view.out.includes(seat) }]" :data-boat="seat">
          <BoatArt :seat="seat" />
        </div>
      </div>
    </div>
    <TableTalk />
  </div>
</template>

<style scoped>
.race {
  --sea: 60cqh;
  --boat: min(39cqh, 6.4em);
  --palace: max(88px, min(84cqh, 27cqw));
  --length: calc(100cqw - var(--palace) - 5.6em);

  position: absolute;
  inset: 0;
}

.crowded {
  --sea: 68cqh;
  --boat: min(31cqh, 5em);
}

.talk {
  position: absolute;
  inset: 0 calc(var(--palace) + 0.6em) auto 0.6em;
}

.rocks {
  position: absolute;
  bottom: 0;
  width: 3em;
  height: var(--sea);
}

.palace {
  position: absolute;
  right: 1.1em;
  bottom: calc(50cqh - var(--palace) * 0.59);
  width: var(--palace);
}

.palace p {
  position: absolute;
  inset: 40% 0;
  display: grid;
  place-content: center;
  color: var(--brass-lit);
  font: 700 max(11px, var(--palace) * 0.125) / 1 var(--font-display);
  text-align: center;
}

.course {
  position: absolute;
  bottom: 0;
  left: 3em;
  width: var(--length);
  height: var(--sea);
}

.buoys,
.finish {
  position: absolute;
  inset-block: 0.3em 1.3em;
}

.buoys:not(:first-child) {
  border-left: 0.16em dotted var(--glint);
}

small {
  position: absolute;
  top: 100%;
  color: var(--on-water-soft);
  font-size: max(11px, 0.75em);
  font-weight: 600;
  translate: -50%;
}

.buoys:first-child small {
  translate: 0.4em;
}

.finish {
  bottom: 0;
  left: calc(100% - 0.35em);
  width: 0.7em;
  background: repeating-conic-gradient(var(--foam) 0 25%, var(--hull) 0 50%) 0 0 / 0.7em 0.7em;
  opacity: 0.85;
}

/* A lane is a waterline. The later seats are nearer, and so are drawn in front. */
.lane {
  position: absolute;
  top: calc(22% + (78% - 1.3em) * var(--lane));
  width: 100%;
}

.boat,
.maybe svg {
  position: absolute;
  bottom: 0;
  width: var(--boat);
  margin-left: calc(var(--boat) / -2);
}

.boat {
  transform: translateX(calc(var(--at) * var(--length)));
  transition: transform 0.9s ease-in-out;
  will-change: transform;
}

.boat svg {
  transform-origin: 50% 90%;
  transition: transform 0.6s 0.7s;
}

.wrecked svg {
  transform: translateY(6%) rotate(-38deg) scale(0.85);
}

.maybe {
  position: absolute;
  bottom: 0;
  left: calc(min(var(--at), var(--to)) * 100%);
  width: calc((max(var(--at), var(--to)) - min(var(--at), var(--to))) * 100%);
}

.maybe::before {
  content: '';
  position: absolute;
  inset: auto 0 calc(var(--boat) * 0.1);
  border-top: 0.25em dashed;
}

.maybe svg {
  opacity: 0.4;
}

.won {
  color: var(--good-on-felt);
}

.won svg {
  left: 100%;
}

.lost {
  color: var(--bad-on-felt);
}

.fireworks span {
  position: absolute;
  top: calc(2cqh + mod(var(--index), 2) * 8cqh);
  left: calc(22cqw + var(--index) * 14cqw);
  width: 28cqh;
  height: 28cqh;
  border-radius: 50%;
  background: repeating-conic-gradient(currentColor 0 5deg, transparent 5deg 22.5deg);
  mask: radial-gradient(closest-side, transparent 25%, black 55% 70%, transparent 72% 82%, black 84%);
  animation: burst 0.8s calc(0.4s + var(--index) * 0.25s) var(--ease-out) both;
}

@keyframes burst {
  from {
    opacity: 0;
    transform: scale(0.1);
  }
}
</style>
