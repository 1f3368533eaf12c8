<script setup lang="ts">
// This line gives how strongly a seat played in a rated game, and the rating that followed, with its margin.
import { computed } from 'vue';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';

const props = defineProps<{ gameId: number; seat: number }>();
const changes = useQuery(() => call('ratings.changes', { gameId: props.gameId }));
const own = computed(() => changes.value?.find(({ seat }) => seat === props.seat));
</script>

<template>
  <small class="soft figures" :title="t('rating.margin')">
    {{
      own ? t(own.isOld ? 'review.strengthOld' : 'review.strength', own) : changes ? '' : t('review.strengthAwaited')
    }}
  </small>
</template>
