<script setup lang="ts">
import { keyCap } from '../app/key-cap.ts';

const KEYS = {
  go: ['Space'],
  answer: ['Y', 'N'],
  bet: ['L', 'G'],
  card: ['←', '→', 'Enter'],
  die: ['1–6'],
  uncover: ['T'],
  skip: ['S'],
  autoplay: ['A'],
  pause: ['P'],
  speed: ['1', '2', '3', '4'],
  pace: ['−', '+'],
  hint: ['H'],
  undo: ['U'],
  playOut: ['F'],
  where: ['W'],
  owned: ['O'],
  board: ['B'],
  replay: ['←', '→', 'Home', 'End'],
  moves: ['↑', '↓'],
  slips: ['P', 'N'],
  tryAgain: ['T'],
  showMe: ['S'],
  explore: ['E'],
  mute: ['M'],
  rules: ['R'],
  keys: ['?'],
};
</script>

<template>
  <dl class="columns">
    <div v-for="(keys, action) in KEYS" :key="action" class="row">
      <dt class="row wrap">
        <kbd v-for="key in keys" :key="key">{{ keyCap(key) }}</kbd>
      </dt>
      <dd class="grow">{{ t(`keys.${action}`) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  row-gap: 0.7em;
}

dt {
  justify-content: end;
  gap: 0.2em;
  width: 5.5em;
  font-size: 1.2em;
}
</style>
