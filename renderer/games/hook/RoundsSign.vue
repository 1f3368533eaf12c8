<script setup lang="ts">
// This sign gives the game's aim and, in the quick game, the rounds that are left.
import { computed } from 'vue';
import type { HookView } from '../../../engine/games/hook/types.ts';
import { t } from '../../app/i18n.ts';
import { useStage } from '../../table/stage.ts';

const props = defineProps<{ view: HookView }>();
const stage = useStage();

const FEW_ROUNDS = 3;
const left = computed(() => props.view.lastRound && props.view.lastRound - props.view.round + 1);
const heading = computed(() => {
  if (stage.count || !left.value) return t(stage.count ? 'hook.ended' : 'table.round', { round: props.view.round });
  return left.value === 1 ? t('table.lastRound') : t('table.roundsLeft', { count: left.value });
});
</script>

<template>
  <p>
    <strong :class="['figures', { few: left && left <= FEW_ROUNDS && !stage.count }]">{{ heading }}</strong>
    <span>{{ t(left ? 'hook.aim.quick' : 'hook.aim.full') }}</span>
  </p>
</template>

<style scoped>
p {
  left: 1.2cqw;
  text-align: center;
}

strong {
  font: 700 1.4em / 1.1 var(--font-display);
}

.few {
  color: var(--bad-on-paper);
}

span {
  color: var(--ink-soft);
  font-size: max(11px, 0.85em);
}
</style>
