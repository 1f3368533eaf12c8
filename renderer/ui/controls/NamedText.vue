<script setup lang="ts">
// A message about one player, where there is no room to wrap. A long name is shortened, and the words stay whole.
import { computed } from 'vue';
import type { Noun } from '../../../electron/locales/noun.ts';
import type { KeysWith } from '../../../engine/core/messages.ts';
import { tChecked } from '../../app/i18n.ts';

const props = defineProps<{ message: KeysWith<{ name: Noun }>; name: Noun }>();

/** This code is not a character. It marks where the name starts and ends in whatever form the message takes. */
const MARK = '\uffff';
const parts = computed(() =>
  tChecked(props.message, { name: props.name.map((text) => MARK + text.replaceAll(MARK, '') + MARK) }).split(MARK),
);
</script>

<template>
  <template v-for="(part, index) in parts" :key="index">
    <bdi v-if="index % 2" class="clip">{{ part }}</bdi>
    <template v-else>{{ part }}</template>
  </template>
</template>

<style scoped>
bdi {
  display: inline-block;
  max-width: 10em;
  vertical-align: bottom;
}
</style>
