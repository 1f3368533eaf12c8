<script setup lang="ts">
import { computed } from 'vue';
import type { HarbourCard } from '../../electron/contract/index.ts';
import type { HarbourId } from '../../engine/voyage/harbour.ts';
import { labels, t } from '../app/i18n.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppIcon from '../ui/controls/AppIcon.vue';
import { formatGame, formatKind, formatName, formatStars } from './format.ts';
import StarMark from './StarMark.vue';

const props = defineProps<{ harbour: HarbourCard; isNext: boolean }>();
const chosen = defineModel<HarbourId>({ required: true });

const ICON_OF = { first: 'play', lesson: 'book', finish: 'flag', forced: 'target' } as const;
const label = computed(() => {
  const { harbour, isNext } = props;
  return labels(
    formatName(harbour),
    formatGame(harbour),
    formatKind(harbour),
    formatStars(harbour),
    isNext && t('voyage.nextHarbour'),
  );
});
</script>

<template>
  <li :class="{ visited: harbour.stars !== null, next: isNext, whole: harbour.kind === 'whole' }">
    <span class="buoy">
      <PlayerAvatar v-if="harbour.kind === 'whole'" name="" :computer="harbour.opponent" />
      <AppIcon v-else :name="harbour.kind === 'first' && harbour.stars !== null ? 'check' : ICON_OF[harbour.kind]" />
      <input
        v-model="chosen"
        class="cover"
        type="radio"
        name="harbour"
        :value="harbour.id"
        :aria-label="label"
        :title="label"
      />
    </span>
    <span v-if="harbour.goals.length > 0" class="stars">
      <StarMark v-for="star in harbour.goals.length" :key="star" :is-earned="star <= (harbour.stars ?? 0)" />
    </span>
  </li>
</template>

<style scoped>
li {
  --unearned: var(--chart-sea);
  --line-strong: var(--chart-ink);

  position: absolute;
  transform: translate(-50%, -50%);
}

.buoy {
  position: relative;
  display: grid;
  place-items: center;
  width: 2.5em;
  height: 2.5em;
  border: 0.14em solid var(--hull);
  border-radius: 50%;
  background: var(--paper);
  box-shadow: 0 0.15em 0.25em var(--shadow-deep);
  color: var(--hull);
  transition: transform 0.15s;
}

.whole .buoy {
  font-size: 1.25em;
}

.avatar {
  font-size: 1.1em;
}

.visited .buoy {
  border-color: var(--paper);
  background: var(--hull);
  color: var(--paper);
}

.next .buoy {
  border-color: var(--brass-deep);
  background: var(--brass-lit);
  color: var(--ink);
}

.buoy:hover,
.buoy:has(:checked) {
  transform: scale(1.15);
}

.buoy:has(:checked) {
  box-shadow:
    0 0 0 0.16em var(--paper),
    0 0 0 0.36em var(--chart-route);
}

input:focus-visible {
  outline-offset: 0.6em;
}

.stars {
  position: absolute;
  top: calc(100% - 0.35em);
  left: 50%;
  display: flex;
  font-size: 1.05em;
  pointer-events: none;
  transform: translateX(-50%);
}

.star:nth-child(2) {
  margin-top: 0.2em;
}
</style>
