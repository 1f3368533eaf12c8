<script setup lang="ts">
// This key says what the shades and lights on the table's squares mean. Each square tells a screen reader itself.
import { computed } from 'vue';
import { useStage } from '../table/stage.ts';
import SeatMark from '../ui/art/SeatMark.vue';

const stage = useStage();
const hasShades = computed(() => stage.outlook?.owners.some(Boolean));
const hasLights = computed(() => Boolean(stage.outlook?.comparison?.changes.length));
</script>

<template>
  <p v-if="hasShades || hasLights" class="row wrap soft key" aria-hidden="true">
    <span v-if="hasShades" class="row">
      <SeatMark v-for="(_, seat) in stage.seats" :key="seat" :seat="seat" />{{ t('outlook.likely') }}
    </span>
    <span v-if="hasLights" class="row"><i />{{ t('outlook.changed') }}</span>
  </p>
</template>

<style scoped>
.key {
  justify-content: center;
  gap: 0 1em;
  width: 100%;
  font-size: max(11px, 0.88em);
  line-height: 1.2;
}

span {
  gap: 0.2em;
}

i {
  width: 1.2em;
  height: 1em;
  margin-right: 0.15em;
  border: 0.2em solid var(--foam);
  border-radius: 0.25em;
  outline: 1px solid var(--ink);
}
</style>
