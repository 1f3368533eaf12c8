<script setup lang="ts">
// This note says that a challenge is not quite the game that its sender played.
import type { Character } from '../../engine/core/bot.ts';
import { noun } from '../app/i18n.ts';

defineProps<{ changed: Character[] }>();
</script>

<template>
  <small v-for="who in changed" :key="who" class="soft">{{
    t('challenge.changed', { name: noun(`opponent.${who}.name`) })
  }}</small>
</template>
