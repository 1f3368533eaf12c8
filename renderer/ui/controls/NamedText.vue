<script setup lang="ts">
// A message about one player, where there is no room to wrap. A long name is shortened, and the words stay whole.
import { I18nT } from 'vue-i18n';
import type { MessageKey } from '../../../electron/locales/languages.ts';

defineProps<{ message: MessageKey; name: string }>();
</script>

<template>
  <I18nT :keypath="message" scope="global">
    <template #name
      ><bdi class="clip">{{ name }}</bdi></template
    >
  </I18nT>
</template>

<style scoped>
bdi {
  display: inline-block;
  max-width: 10em;
  vertical-align: bottom;
}
</style>
