<script setup lang="ts">
import { call } from '../app/api.ts';
import { number } from '../app/i18n.ts';
import { useQuery } from '../app/use-query.ts';
import DieFace from '../ui/art/DieFace.vue';

const props = defineProps<{ profileId: number }>();
const throwers = useQuery(() => call('review.faces', { profileId: props.profileId }));
</script>

<template>
  <section v-if="throwers?.length" class="panel stack">
    <div>
      <h2>{{ t('fairness.faces') }}</h2>
      <p class="soft">{{ t('fairness.spread') }}</p>
    </div>
    <table class="figures">
      <thead class="label">
        <tr>
          <th scope="col">{{ t('fairness.face') }}</th>
          <th v-for="face in 6" :key="face" scope="col">
            <DieFace :face="face" /><span class="unseen">{{ face }}</span>
          </th>
          <th scope="col">{{ t('fairness.expected') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ thrower, counts, expected, margin } in throwers" :key="thrower">
          <th scope="row">{{ t(`fairness.${thrower}`) }}</th>
          <td v-for="(count, face) in counts" :key="face">{{ number(count) }}</td>
          <td class="soft">{{ `${number(expected)} ± ${number(margin)}` }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
svg {
  width: 2em;
  margin-left: auto;
}

tbody th,
td {
  white-space: nowrap;
}
</style>
