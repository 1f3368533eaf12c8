<script setup lang="ts">
// This component shows the progress of long work on the data. The player must wait unless the work is a backup.
import { onMounted, useTemplateRef } from 'vue';
import type { DataStatus } from '../../electron/contract/index.ts';

const props = defineProps<{ work: NonNullable<DataStatus['work']> }>();
const dialog = useTemplateRef<HTMLDialogElement>('dialog');
const holdsUp = props.work.task !== 'backingUp';

onMounted(() => holdsUp && dialog.value?.showModal());
</script>

<template>
  <component
    :is="holdsUp ? 'dialog' : 'aside'"
    ref="dialog"
    class="panel stack work"
    closedby="none"
    aria-labelledby="work-title"
  >
    <h2 id="work-title">{{ t(`work.${work.task}`) }}</h2>
    <progress
      :key="work.stage"
      v-bind="work.share === undefined ? {} : { value: work.share }"
      aria-labelledby="work-title"
    />
    <p class="soft" role="status">{{ t(`work.${work.stage}`) }}</p>
  </component>
</template>

<style scoped>
.work {
  gap: 0.6em;
  width: 22em;
  outline: none;
  box-shadow: 0 1em 3em var(--shadow-deep);
  color: var(--text);
}

/* The progress appears after a delay, because most work ends too quickly to be worth showing. */
.work,
::backdrop {
  animation: appear 0.15s 0.4s backwards;
}

::backdrop {
  background: var(--scrim);
}

aside {
  position: fixed;
  z-index: 10;
  bottom: 1em;
  left: 1em;
}

progress {
  width: 100%;
  accent-color: var(--accent);
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
