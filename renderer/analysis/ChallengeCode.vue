<script setup lang="ts">
import { call } from '../app/api.ts';
import { copyText } from '../app/clipboard.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ gameId: number }>();
const sent = useQuery(() => call('challenge.code', { gameId: props.gameId, profileId: useProfiles().current?.id }));
</script>

<template>
  <section v-if="sent" class="panel stack">
    <div>
      <h2>{{ t('challenge.title') }}</h2>
      <p class="soft">{{ t('challenge.text') }}</p>
    </div>
    <div class="row wrap">
      <p class="path grow figures">{{ sent.code }}</p>
      <AppButton icon="copy" @click="copyText(sent.code, 'challenge.copied')">{{ t('challenge.copy') }}</AppButton>
    </div>
  </section>
</template>
