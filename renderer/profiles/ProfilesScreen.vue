<script setup lang="ts">
import { ref } from 'vue';
import { useProfiles } from '../app/profiles.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import EmptyState from '../ui/controls/EmptyState.vue';
import PageShell from '../ui/controls/PageShell.vue';
import ProfileForm from '../ui/controls/ProfileForm.vue';
import HouseholdResults from './HouseholdResults.vue';

const profiles = useProfiles();
const creating = ref(false);
</script>

<template>
  <PageShell :title="t('nav.profiles')">
    <template #actions>
      <AppButton look="main" icon="plus" @click="creating = true">{{ t('profile.new') }}</AppButton>
    </template>
    <ul v-if="profiles.all.length > 0" class="cards">
      <li v-for="profile in profiles.all" :key="profile.id" class="panel stack">
        <RouterLink :to="`/profiles/${profile.id}`" class="row">
          <PlayerAvatar :name="profile.name" :colour="profile.colour" />
          <h2 class="clip">{{ profile.name }}</h2>
        </RouterLink>
        <AppButton
          :icon="profile === profiles.current ? 'check' : undefined"
          :disabled="profile === profiles.current"
          @click="profiles.select(profile.id)"
        >
          {{ profile === profiles.current ? t('profile.playing') : t('profile.switch') }}
        </AppButton>
      </li>
    </ul>
    <EmptyState v-else class="panel" :title="t('profile.noneTitle')" :text="t('profile.noneText')" />

    <HouseholdResults v-if="profiles.all.length > 1" />

    <AppDialog v-if="creating" :title="t('profile.new')" @close="creating = false">
      <ProfileForm :action="t('profile.create')" :save="profiles.create" @saved="creating = false" />
    </AppDialog>
  </PageShell>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15em, 1fr));
  gap: 1em;
}

.avatar {
  font-size: 1.5em;
}

a:hover h2 {
  text-decoration: underline;
}
</style>
