<script setup lang="ts">
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import type { Profile } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useConfirmation } from '../app/dialogs.ts';
import { t } from '../app/i18n.ts';
import { profileName } from '../app/names.ts';
import { useProfiles } from '../app/profiles.ts';
import AppButton from '../ui/controls/AppButton.vue';
import AppDialog from '../ui/controls/AppDialog.vue';
import ProfileForm from '../ui/controls/ProfileForm.vue';

const props = defineProps<{ profile: Profile }>();
const router = useRouter();
const profiles = useProfiles();
const confirmation = useConfirmation();
const editing = ref(false);

async function remove(): Promise<void> {
  const [profileId, name] = [props.profile.id, profileName(props.profile)];
  const { own, shared } = await call('profiles.footprint', { profileId });
  const agreed = await confirmation.ask(() => ({
    title: t('profile.deleteTitle', { name }),
    text: t('profile.deleteText', { own, shared }),
    action: t('profile.delete'),
  }));
  if (!agreed) return;
  await profiles.remove(profileId);
  await router.replace('/profiles');
}
</script>

<template>
  <AppButton v-if="profile !== profiles.current" @click="profiles.select(profile.id)">{{
    t('profile.switch')
  }}</AppButton>
  <AppButton icon="edit" @click="editing = true">{{ t('profile.edit') }}</AppButton>
  <AppButton icon="bin" look="danger" @click="remove">{{ t('profile.delete') }}</AppButton>
  <AppDialog v-if="editing" :title="t('profile.editTitle')" @close="editing = false">
    <ProfileForm
      :initial="profile"
      :action="t('profile.save')"
      :save="(fields) => profiles.update(profile.id, fields)"
      @saved="editing = false"
    />
  </AppDialog>
</template>
