<script setup lang="ts">
import { computed } from 'vue';
import type { Settings } from '../../electron/contract/index.ts';
import { LANGUAGES, LOCALES, SPEEDS, THEMES } from '../../electron/contract/values.ts';
import { labelled, locale, t, type Labelled } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import ChoiceGroup from '../ui/controls/ChoiceGroup.vue';
import RangeSlider from '../ui/controls/RangeSlider.vue';
import SelectField from '../ui/controls/SelectField.vue';
import ToggleSwitch from '../ui/controls/ToggleSwitch.vue';

const settings = useSettings();
const languages = computed((): Labelled<Settings['language']>[] => [
  { value: 'system', label: t('settings.systemLanguage') },
  ...LOCALES.map((value) => ({ value, label: LANGUAGES[value] })),
]);

const { model } = settings;
const [language, theme, speed, volume] = [model('language'), model('theme'), model('speed'), model('volume')];
const [reduceMotion, autoplay, muted] = [model('reduceMotion'), model('autoplay'), model('muted')];
const talk = model('talk');
</script>

<template>
  <div class="columns">
    <section class="panel stack">
      <h2>{{ t('settings.appearance') }}</h2>
      <SelectField v-model="language" :label="t('settings.language')" :options="languages" />
      <small v-if="locale !== 'en'" class="soft">{{ t('settings.machineTranslated') }}</small>
      <ChoiceGroup v-model="theme" :label="t('settings.theme')" :options="labelled(THEMES, 'settings.themes.')" />
      <ToggleSwitch v-model="reduceMotion" :label="t('settings.reduceMotion')" :hint="t('settings.reduceMotionHint')" />
      <ToggleSwitch v-model="talk" :label="t('settings.talk')" />
    </section>
    <section class="panel stack">
      <h2>{{ t('settings.play') }}</h2>
      <ChoiceGroup v-model="speed" :label="t('speed.label')" :options="labelled(SPEEDS, 'speed.')" />
      <ToggleSwitch v-model="autoplay" :label="t('table.autoplay')" :hint="t('settings.autoplayHint')" />
      <ToggleSwitch
        :model-value="settings.values.tips"
        :label="t('settings.tips')"
        :hint="t('settings.tipsHint')"
        @update:model-value="(tips) => settings.change({ tips, seenTips: [] })"
      />
      <div class="row">
        <span class="label">{{ t('settings.sound') }}</span>
        <RangeSlider v-model="volume" class="grow" :label="t('settings.volume')" :min="0" :max="100" />
        <ToggleSwitch v-model="muted" :label="t('settings.mute')" />
      </div>
    </section>
  </div>
</template>
