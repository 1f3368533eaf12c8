<script setup lang="ts">
import { computed } from 'vue';
import type { AvatarColour } from '../../../electron/contract/index.ts';
import type { Character } from '../../../engine/core/bot.ts';
import CreaturePortrait from './CreaturePortrait.vue';
import OpponentPortrait from './OpponentPortrait.vue';
import type { Mood } from './shapes.ts';

const props = defineProps<{ name: string; colour?: AvatarColour; computer?: Character | null; mood?: Mood }>();
const initial = computed(() => /[\p{L}\p{N}\p{P}\p{S}]/u.exec(props.name)?.[0].toUpperCase());
</script>

<template>
  <span class="avatar" :style="{ background: `var(--ground, var(--${colour ?? 'slate'}))` }" aria-hidden="true">
    <OpponentPortrait v-if="computer" :opponent="computer" :mood="mood" />
    <CreaturePortrait v-else-if="colour" :colour="colour" />
    <template v-else>{{ initial }}</template>
  </span>
</template>

<style scoped>
.avatar {
  display: grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2em;
  overflow: hidden;
  border-radius: 50%;
  color: var(--paper);
  font-family: var(--font-display);
  font-weight: 650;
  line-height: 1;
}

svg {
  width: 100%;
}
</style>
