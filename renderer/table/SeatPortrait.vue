<script setup lang="ts">
// This component shows a player's avatar in the seat's colour. A computer character also gets a mood and speech bubble.
import { computed } from 'vue';
import { useProfiles } from '../app/profiles.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import { seatColour } from '../ui/art/seat-colours.ts';
import type { Mood } from '../ui/art/shapes.ts';
import { useReactions } from './reactions.ts';
import { useStage } from './stage.ts';

/** A `silent` portrait has no speech bubble, because its table shows remarks elsewhere. */
const props = defineProps<{ seat: number; mood?: Mood; silent?: boolean }>();
const stage = useStage();
const reactions = useReactions();
const profiles = useProfiles();

const occupant = computed(() => stage.seats[props.seat]);
const feeling = computed(() => (occupant.value.computer ? (props.mood ?? reactions.moods[props.seat]) : undefined));
const line = computed(() => (reactions.remark?.seat === props.seat ? reactions.remark.message : undefined));
</script>

<template>
  <span class="portrait" :style="{ '--ground': seatColour(seat) }">
    <PlayerAvatar
      :class="feeling"
      :name="occupant.name"
      :colour="profiles.byId(occupant.profileId)?.colour"
      :computer="occupant.computer"
      :mood="feeling"
    />
    <q v-if="line && !silent" class="bubble" aria-hidden="true">{{ t(line) }}</q>
  </span>
</template>

<style scoped>
.portrait {
  position: relative;
  display: block;
  flex: none;
}

.avatar {
  box-shadow:
    0 0 0 0.05em var(--paper),
    0 0 0 0.16em var(--ground);
}

.glad {
  animation: hop 0.5s;
}

.glum {
  animation: slump 0.6s;
}

/* The speech bubble is sized relative to the table, so it is the same for large and small portraits. */
.bubble {
  position: absolute;
  z-index: 4;
  bottom: 98%;
  left: 75%;
  padding: 0.2em 0.7em;
  border-radius: 0.8em 0.8em 0.8em 0;
  background: var(--paper);
  box-shadow: 0 0.15em 0.5em var(--shadow-deep);
  color: var(--ink);
  font: 600 max(12px, 2.2cqh) / 1.3 var(--font-text);
  quotes: none;
  white-space: nowrap;
  transform-origin: bottom left;
  pointer-events: none;
  animation: pop 0.2s var(--ease-out);
}

@keyframes hop {
  25%,
  75% {
    transform: translateY(-12%) rotate(-6deg);
  }

  50% {
    transform: rotate(4deg);
  }
}

@keyframes slump {
  30% {
    transform: translateY(6%) rotate(-12deg) scale(0.92);
  }
}

@keyframes pop {
  from {
    transform: scale(0.3);
  }
}
</style>
