<script setup lang="ts">
// This component fits a message about one player on one line. Only the player's name is clipped if space runs out.
import { computed } from 'vue';
import type { Noun } from '../../../electron/locales/noun.ts';
import type { KeysWith } from '../../../engine/core/messages.ts';
import { tChecked } from '../../app/i18n.ts';

const props = defineProps<{ message: KeysWith<{ name: Noun }>; name: Noun }>();

/** This Unicode noncharacter is put around the name, so that the name can be found in the translated message. */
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
