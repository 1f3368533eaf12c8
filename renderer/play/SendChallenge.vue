<script setup lang="ts">
// This button copies a short message that challenges a friend to the same game, or that answers their challenge.
import type { TableEnding } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { copyText } from '../app/clipboard.ts';
import { useQuery } from '../app/use-query.ts';
import AppButton from '../ui/controls/AppButton.vue';
import { formatChallenge, formatReply } from './format-challenge.ts';

const props = defineProps<{ ending: TableEnding }>();
const { summary, challenge } = props.ending;
const gameId = summary.id;
const profileId = summary.seats.find(({ computer }) => !computer)?.profileId ?? undefined;
const sent = useQuery(() => call('challenge.code', { gameId, profileId }));

async function copy(): Promise<void> {
  if (!sent.value) return;
  const result = challenge && (await call('challenge.result', { gameId }));
  const text = result ? formatReply(sent.value, result.toBeat, challenge.outcome) : formatChallenge(sent.value);
  await copyText(text, 'challenge.messageCopied');
}
</script>

<template>
  <AppButton v-if="sent !== null" :disabled="!sent" @click="copy">
    {{ t(challenge ? 'challenge.reply' : 'challenge.send') }}
  </AppButton>
</template>
