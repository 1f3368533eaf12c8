<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { call } from '../app/api.ts';
import { formatError } from '../app/i18n.ts';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import TextField from '../ui/controls/TextField.vue';

const props = defineProps<{ profileId: number }>();
const router = useRouter();
const isOpen = ref(false);
const code = ref('');
const refused = shallowRef<unknown>();
watch([code, isOpen], () => (refused.value = undefined));

async function play(): Promise<void> {
  await call('challenge.play', { profileId: props.profileId, code: code.value }).then(
    (gameId) => router.push(`/table/${gameId}`),
    (error: unknown) => (refused.value = error),
  );
}
</script>

<template>
  <AppButton look="quiet" icon="flag" @click="isOpen = true">{{ t('challenge.enter') }}</AppButton>
  <AppDialog v-if="isOpen" :title="t('challenge.enter')" @close="isOpen = false">
    <p class="soft">{{ t('challenge.enterText') }}</p>
    <form class="stack" @submit.prevent>
      <TextField
        v-model="code"
        :label="t('challenge.code')"
        :error="refused ? formatError(refused) : undefined"
        maxlength="20000"
      />
      <AppButton look="main" icon="play" submit @click="play">{{ t('challenge.play') }}</AppButton>
    </form>
  </AppDialog>
</template>
