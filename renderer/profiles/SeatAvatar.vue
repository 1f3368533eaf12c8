<script setup lang="ts">
import type { Seat } from '../../electron/contract.ts';
import { useProfiles } from '../stores/profiles.ts';
import PlayerAvatar from './PlayerAvatar.vue';

defineProps<{ seat: Seat }>();
const profiles = useProfiles();
</script>

<template>
  <PlayerAvatar :name="seat.name" :colour="profiles.byId(seat.profileId)?.colour" :computer="seat.computer" />
</template>
