<script setup lang="ts">
import type { ProfileRating } from '../../electron/contract/index.ts';
import { signed } from '../app/i18n.ts';

defineProps<{ rating: ProfileRating; label?: string }>();
</script>

<template>
  <div class="figures">
    <p>
      <span class="unseen">{{ t('rating.title') }}</span>
      <strong>{{ rating.rating }}</strong>
      <small v-if="rating.isProvisional" class="soft">{{ ` ${t('rating.provisional')} ` }}</small>
      <span v-else class="soft" :title="t('rating.margin')">{{ ` ± ${rating.margin} ` }}</span>
      <span v-if="label" class="label">{{ label }}</span>
    </p>
    <small v-if="rating.isOld" class="label">{{ t('rating.old') }}</small>
    <small v-else-if="rating.trend.games > 0" :class="rating.trend.change > 0 ? 'good' : 'soft'">{{
      t('rating.trend', { change: signed(rating.trend.change), count: rating.trend.games })
    }}</small>
    <small v-else class="soft">{{ t('rating.afterOne') }}</small>
  </div>
</template>

<style scoped>
div {
  line-height: 1.2;
}

.label {
  display: inline-block;
}

strong {
  font: 620 1.7em var(--font-display);
}
</style>
