<script setup lang="ts">
import { computed, onMounted, reactive, ref, useId, useTemplateRef } from 'vue';
import type { ProfileFields } from '../../../electron/contract/index.ts';
import { COLOURS, GENDERS } from '../../../electron/contract/values.ts';
import { formatError, labelled, t } from '../../app/i18n.ts';
import { useProfiles } from '../../app/profiles.ts';
import PlayerAvatar from '../art/PlayerAvatar.vue';
import AppButton from './AppButton.vue';
import ChoiceGroup from './ChoiceGroup.vue';
import TextField from './TextField.vue';

const props = defineProps<{
  action: string;
  initial?: ProfileFields;
  nameOnly?: boolean;
  save: (fields: ProfileFields) => Promise<void>;
}>();
const emit = defineEmits<{ saved: [] }>();

const fields = reactive<ProfileFields>({
  name: props.initial?.name ?? '',
  gender: props.initial?.gender ?? null,
  colour: props.initial?.colour ?? COLOURS[useProfiles().all.length % COLOURS.length],
});
const genders = computed(() => [{ value: null, label: t('gender.none') }, ...labelled(GENDERS, 'gender.')]);
const error = ref<string>();
const form = useTemplateRef('form');
const colourGroup = useId();

onMounted(() => form.value?.querySelector('input')?.focus());

async function submit(): Promise<void> {
  if (fields.name.trim() === '') return void (error.value = t('profile.nameNeeded'));
  try {
    await props.save({ ...fields });
    emit('saved');
  } catch (refusal) {
    error.value = formatError(refusal);
  }
}
</script>

<template>
  <form ref="form" class="stack" @submit.prevent="submit">
    <TextField v-model="fields.name" :label="t('profile.name')" :error="error" @input="error = undefined" />
    <ChoiceGroup v-if="!nameOnly" v-model="fields.gender" :label="t('profile.gender')" :options="genders" />
    <fieldset v-if="!nameOnly">
      <legend class="label">{{ t('profile.colour') }}</legend>
      <div class="row wrap">
        <label v-for="colour in COLOURS" :key="colour" :title="t(`colour.${colour}`)">
          <PlayerAvatar name="" :colour="colour" />
          <input
            v-model="fields.colour"
            class="cover"
            type="radio"
            :name="colourGroup"
            :value="colour"
            :aria-label="t(`colour.${colour}`)"
          />
        </label>
      </div>
    </fieldset>
    <AppButton look="main" submit>{{ action }}</AppButton>
  </form>
</template>

<style scoped>
label {
  position: relative;
  margin-top: 0.4em;
  border-radius: 50%;
  font-size: 1.15em;
  forced-color-adjust: none;
}

.cover:checked {
  box-shadow:
    0 0 0 2px var(--surface),
    0 0 0 4px var(--text);
}
</style>
