<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { useHomeFocus } from '../../app/input-guards.ts';
import { useProfiles } from '../../app/profiles.ts';
import AppLogo from '../art/AppLogo.vue';
import PlayerAvatar from '../art/PlayerAvatar.vue';
import AppButton from './AppButton.vue';
import QueryFailure from './QueryFailure.vue';

defineProps<{ title: string; subtitle?: string; isSnug?: boolean }>();
const profiles = useProfiles();
const heading = useTemplateRef('heading');

useHomeFocus(() => heading.value?.focus({ preventScroll: true }));
</script>

<template>
  <header class="row wrap on-felt">
    <span class="brand row"><AppLogo />{{ t('app.name') }}</span>
    <span class="grow" />
    <nav class="row wrap">
      <AppButton look="quiet" icon="play" to="/">{{ t('nav.play') }}</AppButton>
      <AppButton look="quiet" icon="boat" to="/voyage">{{ t('nav.voyage') }}</AppButton>
      <AppButton look="quiet" icon="people" to="/profiles">{{ t('nav.profiles') }}</AppButton>
      <AppButton look="quiet" icon="clock" to="/history">{{ t('nav.history') }}</AppButton>
      <AppButton look="quiet" icon="sliders" to="/settings">{{ t('nav.settings') }}</AppButton>
      <RouterLink v-if="profiles.current" :to="`/profiles/${profiles.current.id}`" class="me row">
        <PlayerAvatar :name="profiles.current.name" :colour="profiles.current.colour" />
        <span class="clip">{{ profiles.current.name }}</span>
      </RouterLink>
    </nav>
  </header>
  <main :class="['stack', { snug: isSnug }]">
    <div class="row wrap title">
      <slot name="picture" />
      <div class="grow">
        <h1 ref="heading" class="clip" tabindex="-1">{{ title }}</h1>
        <p v-if="subtitle" class="soft">{{ subtitle }}</p>
      </div>
      <slot name="actions" />
    </div>
    <QueryFailure />
    <slot />
  </main>
</template>

<style scoped>
header {
  padding: 0.55em 1.5em;
  border-bottom: 3px solid var(--brass);
  background: var(--felt-deep);
}

.brand {
  font: 650 1.45em var(--font-display);
}

.brand svg {
  width: 1.7em;
}

nav {
  gap: 0.2em;
}

@media (width < 1100px) {
  nav .button {
    padding-inline: 0.6em;
  }
}

nav [aria-current] {
  background: var(--felt);
}

.me {
  max-width: 12em;
  margin-left: 0.5em;
  padding: 0.2em 0.9em 0.2em 0.2em;
  border: 1px solid var(--felt-line);
  border-radius: 2em;
  font-weight: 600;
}

main {
  gap: 1.3em;
  max-width: max(78em, 76vw);
  min-height: calc(100vh - 4.1em);
  margin: auto;
  padding: 1.6em 2em;
}

/* A screen that is mostly one picture gives it the room that others have between their parts. */
.snug {
  gap: 0.7em;
  padding-block: 0.8em 1em;
}

.title {
  column-gap: 0.8em;
  overflow-wrap: anywhere;
}

/* The padding keeps the heading's clipping from cutting off descenders, such as the tail of a "g". */
h1 {
  margin-block: -0.15em;
  padding-block: 0.15em;
}

.title .grow {
  min-width: 12em;
}
</style>
