<script setup lang="ts">
import { call } from '../app/api.ts';
import { t } from '../app/i18n.ts';
import { useNotices } from '../app/notices.ts';
import { useProfiles } from '../app/profiles.ts';
import { useQuery } from '../app/use-query.ts';
import AppButton from '../ui/controls/AppButton.vue';

const props = defineProps<{ gameId: number }>();
const request = { gameId: props.gameId, profileId: useProfiles().current?.id };
const code = useQuery(() => call('challenge.code', request));

async function copy(): Promise<void> {
  await call('challenge.copy', request);
  useNotices().show(() => t('challenge.copied'), 'good');
}
</script>

<template>
  <section v-if="code" class="panel stack">
    <div>
      <h2>{{ t('challenge.title') }}</h2>
      <p class="soft">{{ t('challenge.text') }}</p>
    </div>
    <div class="row wrap">
      <p class="path grow figures">{{ code }}</p>
      <AppButton icon="copy" @click="copy">{{ t('challenge.copy') }}</AppButton>
    </div>
  </section>
</template>
