<script setup lang="ts">
import { useGameLog } from './game-log.ts';
import LogLine from './LogLine.vue';

const gameLog = useGameLog();

/** The log is a single Tab stop, so the arrow keys move the focus between its lines. */
function move({ currentTarget, target }: KeyboardEvent, by: number): void {
  const lines = [...(currentTarget as HTMLElement).querySelectorAll('button')];
  lines[Math.max(0, lines.indexOf(target as HTMLButtonElement) + by)]?.focus();
}
</script>

<template>
  <section class="panel log">
    <h2 id="log-title" class="label">{{ t('log.title') }}</h2>
    <ol
      tabindex="0"
      aria-labelledby="log-title"
      data-arrows
      @keydown.down.prevent="move($event, 1)"
      @keydown.up.prevent="move($event, -1)"
    >
      <LogLine v-for="entry in gameLog.entries" :key="entry.id" :entry="entry" />
    </ol>
  </section>
</template>

<style scoped>
.log {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  padding: 0.7em 0.2em 0.4em 0.8em;
}

h2 {
  margin-bottom: 0.4em;
  font-family: var(--font-text);
}

ol {
  flex: 1;
  overflow-y: auto;
  contain: strict;
  user-select: text;
}

/* Older lines step back, so that the eye finds what has just happened. */
ol > :nth-child(n + 5) {
  color: var(--text-soft);
}
</style>
