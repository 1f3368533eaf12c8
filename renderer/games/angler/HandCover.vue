<script setup lang="ts">
// This cover only asks players to pass the screen. The page is not sent the next hand until its player takes over.
import SeatPortrait from '../../table/SeatPortrait.vue';
import { useStage } from '../../table/stage.ts';
import NamedText from '../../ui/controls/NamedText.vue';

defineProps<{ seat: number }>();
const stage = useStage();
</script>

<template>
  <section class="stack" aria-labelledby="pass-to">
    <SeatPortrait :seat="seat" />
    <h2 id="pass-to"><NamedText message="angler.passTo" :name="stage.nameOf(seat)" /></h2>
    <p class="soft">{{ t('angler.lookAway') }}</p>
  </section>
</template>

<style scoped>
section {
  position: absolute;
  z-index: 2;
  inset: 69cqh 27.5cqw 1.5cqh;
  align-items: center;
  justify-content: center;
  gap: 0.35em;
  padding-inline: 0.6em;
  border: 0.14em solid var(--brass);
  border-radius: var(--radius);
  background: var(--card-back);
  box-shadow: 0 0.3em 0.9em var(--shadow-deep);
  text-align: center;
}

.portrait {
  font-size: 1.6em;
}

h2 {
  font-size: 1.55em;
}
</style>
