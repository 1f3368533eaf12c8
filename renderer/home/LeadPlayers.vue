<script setup lang="ts">
// This list shows who sits at a table, with their scores if the game is under way.
import { computed } from 'vue';
import type { GameSummary } from '../../electron/contract/index.ts';
import { seatName } from '../app/names.ts';
import { useProfiles } from '../app/profiles.ts';
import { GAME_UIS } from '../games/index.ts';
import { formatPlayers } from '../history/format.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';

const props = defineProps<{ game: GameSummary }>();
const profiles = useProfiles();

const MOST_PICTURED = 4;
const seats = computed(() => props.game.seats.slice(0, MOST_PICTURED));
const isForTwo = computed(() => seats.value.length === 2);
</script>

<template>
  <ul :class="['row', { crowd: !isForTwo }]">
    <li v-for="(seat, at) in seats" :key="at" class="row">
      <PlayerAvatar :name="seat.name" :colour="profiles.byId(seat.profileId)?.colour" :computer="seat.computer" />
      <span v-if="isForTwo" class="lines">
        <strong class="clip">{{ seatName(seat) }}</strong>
        <small v-if="game.status === 'unfinished'" class="soft figures">{{
          GAME_UIS[game.game].formatScore(seat.score)
        }}</small>
      </span>
    </li>
    <li v-if="!isForTwo" class="title">{{ formatPlayers(game) }}</li>
  </ul>
</template>

<style scoped>
ul {
  gap: 1.1em;
}

li {
  gap: 0.5em;
  min-width: 0;
}

.avatar {
  box-shadow: 0 0 0 0.09em var(--brass);
  font-size: 1.25em;
}

.lines {
  display: grid;
  line-height: 1.2;
  white-space: nowrap;
}

.crowd {
  flex-wrap: wrap;
  gap: 0.4em;
}

.title {
  flex-basis: 100%;
  font-weight: 650;
  overflow-wrap: anywhere;
}
</style>
