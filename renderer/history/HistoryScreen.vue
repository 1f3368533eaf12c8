<script setup lang="ts">
import { computed } from 'vue';
import { useFiles } from '../app/files.ts';
import { profileName } from '../app/names.ts';
import { useProfiles } from '../app/profiles.ts';
import PlayerAvatar from '../ui/art/PlayerAvatar.vue';
import AppButton from '../ui/controls/AppButton.vue';
import PageShell from '../ui/controls/PageShell.vue';
import HistoryPanel from './HistoryPanel.vue';

const props = defineProps<{ profileId?: number }>();
const files = useFiles();
const profiles = useProfiles();
const profile = computed(() => profiles.byId(props.profileId ?? null));
</script>

<template>
  <PageShell
    :title="t('nav.history')"
    :subtitle="profile ? t('history.ofProfile', { name: profileName(profile) }) : t('history.everyGame')"
  >
    <template v-if="profile" #picture>
      <PlayerAvatar :name="profile.name" :colour="profile.colour" class="portrait" />
    </template>
    <template v-else #actions>
      <AppButton icon="open" @click="files.importRecord">{{ t('files.import') }}</AppButton>
    </template>
    <HistoryPanel :profile-id="profile?.id" />
  </PageShell>
</template>

<style scoped>
.portrait {
  font-size: 1.7em;
}
</style>
