<script setup lang="ts">
// These are the marks that earlier releases gave for beating a character. The voyage's stars have taken their place.
import type { GameId } from '../../engine/core/codes.ts';
import { call } from '../app/api.ts';
import { useQuery } from '../app/use-query.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';

const props = defineProps<{ profileId: number; game: GameId }>();
const marks = useQuery(() => call('profiles.marks', { profileId: props.profileId, game: props.game }));
</script>

<template>
  <ul v-if="marks?.beaten.length" class="row wrap">
    <li v-for="opponent in marks.beaten" :key="opponent" class="row">
      <PlayerAvatar name="" :computer="opponent" />
      <span>
        <strong>{{ t(`opponent.${opponent}.name`) }}</strong>
        <small class="soft">{{
          t(marks.beatenInMatch.includes(opponent) ? 'ladder.beatenInMatch' : 'ladder.beaten')
        }}</small>
      </span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  column-gap: 1.6em;
  line-height: 1.2;
}

small {
  display: block;
}
</style>
