<script setup lang="ts">
import type { Profile } from '../../electron/contract/index.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';

defineProps<{ profile: Profile }>();
</script>

<template>
  <span class="boat" aria-hidden="true">
    <svg viewBox="0 0 48 48" stroke="var(--ink)" stroke-linejoin="round">
      <path d="M30 3v31" stroke-width="1.6" />
      <path d="M31 6q13 10 14 24H31z" fill="var(--foam)" />
      <path d="M30 2 21 5l9 3z" :fill="`var(--${profile.colour})`" />
    </svg>
    <PlayerAvatar :name="profile.name" :colour="profile.colour" />
    <svg viewBox="0 0 48 48" stroke="var(--ink)" stroke-linejoin="round">
      <path d="M2 33h44q-3 11-11 11H12Q5 44 2 33z" fill="var(--wood-lit)" />
      <path d="M4.5 37.5h39" stroke="var(--brass-lit)" />
      <path d="M1 45q4 3 8 0t8 0 8 0 8 0 8 0" fill="none" stroke="var(--foam)" stroke-width="1.6" />
    </svg>
  </span>
</template>

<style scoped>
.boat {
  position: absolute;
  width: 3.4em;
  height: 3.4em;
  pointer-events: none;
}

svg {
  position: absolute;
  inset: 0;
}

.avatar {
  position: absolute;
  top: 25%;
  left: 9%;
  outline: 1px solid var(--ink);
  font-size: 0.88em;
}
</style>
