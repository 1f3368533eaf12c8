<script setup lang="ts">
import { useRouter } from 'vue-router';
import type { HarbourCard } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ harbour: HarbourCard; replaces?: boolean }>();
const router = useRouter();

/** Begins a try at the harbour, or goes back to the unfinished one. */
async function sail(): Promise<void> {
  const { id, kind } = props.harbour;
  const path = kind === 'lesson' ? `/lesson/${id}` : `/table/${await call('voyage.sail', { harbour: id })}`;
  await router.push({ path, replace: props.replaces });
}
</script>

<template>
  <AppButton @click="sail"><slot /></AppButton>
</template>
