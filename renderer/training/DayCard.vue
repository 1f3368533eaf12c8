<script setup lang="ts">
// This card on Home holds one of the day's things: a picture, a title with a line under it, and a row of actions.
defineProps<{ id: string; title: string }>();
</script>

<template>
  <section class="panel stack" :aria-labelledby="id">
    <div class="row top">
      <div class="picture"><slot name="picture" /></div>
      <div class="grow">
        <h2 :id="id">{{ title }}</h2>
        <p :id="`${id}-text`"><slot name="text" /></p>
      </div>
    </div>
    <div class="row"><slot /></div>
  </section>
</template>

<style scoped>
section {
  justify-content: space-evenly;
  gap: 0.3em;
  padding: 0.5em 0.9em;
  box-shadow: 0 0.2em 0.7em var(--shadow);
  font-size: clamp(1em, min(2vh, 1.25vw), 1.1em);
}

.top {
  gap: 0.8em;
}

.picture {
  display: flex;
  border-radius: 50%;
  box-shadow: 0 0 0 0.09em var(--brass);
  font-size: clamp(1.5em, min(9vh - 2.5em, 3vw), 2.6em);
}

p {
  line-height: 1.25;
}
</style>
