<script setup lang="ts">
// This square is a plot or a ferry. Its props are plain values, so that it is redrawn only when it changes.
import { placeName } from './format.ts';
import FerryArt from './FerryArt.vue';
import TerraceArt from './TerraceArt.vue';

/** The owner is undefined for a ferry, and null for a free plot. */
defineProps<{
  index: number;
  district: number;
  owner?: number | null;
  street: number;
  hasHouse?: boolean;
  toll?: number;
  isExposed?: boolean;
}>();
defineEmits<{ explain: [square: number] }>();
</script>

<template>
  <div
    :class="['square', { ferry: owner === undefined }]"
    :style="{ '--district': `var(--district-${district})` }"
    @focus="$emit('explain', index)"
    @pointerover="$emit('explain', index)"
  >
    <svg :key="`${owner} ${street} ${hasHouse}`" viewBox="0 0 120 60" preserveAspectRatio="none">
      <FerryArt v-if="owner === undefined" />
      <g v-else-if="owner === null" class="pegs">
        <path d="M26 52V38M60 52V38M94 52V38" stroke-width="4" stroke-linecap="round" />
        <path d="M26 41q17 9 34 0q17 9 34 0M12 54h96" fill="none" stroke-width="1.5" />
      </g>
      <TerraceArt v-else :owner="owner" :street="street" :has-house="hasHouse" />
    </svg>
    <span class="name">{{ index === 0 ? t('quayside.start') : placeName(index) }}</span>
    <small v-if="toll" class="figures toll">{{ t(isExposed ? 'quayside.price' : 'quayside.toll', { toll }) }}</small>
  </div>
</template>

<style scoped>
.square {
  position: relative;
  display: flex;
  flex-direction: column-reverse;
  justify-content: space-between;
  overflow: hidden;
  background: color-mix(in srgb, var(--district) 16%, var(--paper));
  box-shadow: inset 0 0 0 1px var(--paper-shade);
  color: var(--ink-soft);
  outline-color: var(--sky);
  outline-offset: -3px;
}

.ferry {
  background: color-mix(in srgb, var(--sea) 32%, var(--paper));
  color: var(--ink);
}

/* The picture gives up some of its height when the name needs a second line. */
svg {
  flex: 0 1 72%;
  width: 100%;
  min-height: 0;
  transform-origin: bottom;
  animation: rise 0.35s var(--ease-out);
}

.pegs {
  stroke: var(--wood-lit);
  opacity: 0.4;
}

.name {
  padding: 0.3em 0.3em 0;
  font-size: max(11px, 0.72em);
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
}

.toll {
  position: absolute;
  right: 0.35em;
  bottom: 0.35em;
  padding-inline: 0.35em;
  border-radius: 0.4em;
  background: var(--paper);
  color: var(--ink);
  font-size: max(11px, 0.68em);
  font-weight: 650;
  line-height: 1.25;
}

@container (height < 470px) {
  .name {
    display: none;
  }
}

@keyframes rise {
  from {
    transform: scaleY(0.55);
  }
}
</style>
