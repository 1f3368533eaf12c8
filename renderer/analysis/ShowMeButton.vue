<script setup lang="ts">
import { onBeforeUnmount } from 'vue';
import type { ShownLines } from '../../electron/contract/index.ts';
import { useKeys } from '../app/use-keys.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { useLines } from './lines.ts';

const props = defineProps<{ load: () => Promise<ShownLines> }>();
const lines = useLines();

const show = (): Promise<void> => lines.open(props.load);

useKeys({ s: show });
// The lines belong to the choice that this button is shown for.
onBeforeUnmount(lines.close);
</script>

<template>
  <AppButton shortcut="S" @click="show">{{ t('lines.show') }}</AppButton>
</template>
