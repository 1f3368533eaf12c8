<script setup lang="ts">
// This list shows the backups in the data folder. A backup can be restored only after it has passed a full check.
import { computed, onBeforeUnmount, onMounted, ref } from 'vue';
import type { Backup, BackupContents } from '../../electron/contract/index.ts';
import { call, CallError } from '../app/api.ts';
import { useData } from '../app/data.ts';
import { dateLocale, t, formatError } from '../app/i18n.ts';
import AppButton from '../ui/controls/AppButton.vue';

/** A row's `contents` is undefined until the backup has been checked, and null if the check failed. */
type Row = Backup & { contents?: BackupContents | null };

const data = useData();
const rows = ref<Row[]>();
const failure = ref<string>();
/** `live` describes the database in use, and is set only if a backup holds something that the database lacks. */
const live = ref<Pick<Row, 'file' | 'contents'> | undefined>(data.status.behind && { file: data.status.behind.file });
const isAhead = (file: string): boolean => data.status.behind?.backups.includes(file) ?? false;
const shown = computed(() => rows.value?.filter(({ contents }) => contents !== null) ?? []);
const unsound = computed(() => (rows.value?.length ?? 0) - shown.value.length);
/** Only damaged or missing data needs a restore. Other faults, such as a full disk, have other remedies. */
const isOnlyWay = computed(() => ['dataDamaged', 'dataMissing'].includes(data.status.trouble?.code ?? ''));
/**
 * The advised backup is a copy of the data that the app had open, or else a backup with something that the database
 * lacks, or else the latest automatic backup.
 */
const advised = computed(() => {
  const { held = [], behind } = data.status;
  const automatic = isOnlyWay.value ? shown.value.filter(({ kind }) => kind === 'automatic') : [];
  const candidates = [...held, ...(behind?.backups ?? []), ...automatic.map(({ file }) => file)];
  return candidates.find((candidate) => shown.value.some(({ file }) => file === candidate));
});
/** Times include seconds, because backups can be only seconds apart. */
const times = computed(() => new Intl.DateTimeFormat(dateLocale.value, { dateStyle: 'medium', timeStyle: 'medium' }));
let onScreen = true;

function formatKind({ file, reason }: Row): string {
  if (reason) return t(`backups.kept.${reason}`);
  return t(isAhead(file) ? 'backups.ahead' : 'backups.automatic');
}

/** Rows with the same date and label also show their file names, so that they can be told apart. */
const listed = computed(() => {
  const worded = shown.value.map((row) => ({ ...row, date: times.value.format(row.time), label: formatKind(row) }));
  return worded.map((row) => {
    const hasTwin = worded.some(
      ({ file, date, label }) => file !== row.file && date === row.date && label === row.label,
    );
    return hasTwin ? { ...row, label: `${row.label} · ${row.file.split(/[\\/]/).at(-1)}` } : row;
  });
});

/** Checks a backup, and tries up to three times because a restore can interrupt the check. */
async function examine(row: Pick<Row, 'file' | 'contents'>): Promise<void> {
  for (let tries = 0; tries < 3 && onScreen && row.contents === undefined; tries++) {
    row.contents = await call('data.examine', { file: row.file }).catch((error) =>
      error instanceof CallError && error.fault.code === 'interrupted' ? undefined : null,
    );
  }
}

function formatContents({ profiles, games }: BackupContents): string {
  return t('backups.contents', { profiles, games });
}

async function attempt(choice: () => Promise<void>): Promise<void> {
  failure.value = undefined;
  await choice().catch((error) => (failure.value = formatError(error)));
}

const restore = (file?: string): Promise<void> => attempt(() => data.restore(file));

onMounted(async () => {
  rows.value = await call('data.backups');
  if (live.value) await examine(live.value);
  for (const row of rows.value) await examine(row);
});
onBeforeUnmount(() => (onScreen = false));
</script>

<template>
  <p v-if="failure" class="bad" role="alert">{{ failure }}</p>
  <div class="row wrap">
    <AppButton icon="open" @click="restore()">{{ t('backups.other') }}</AppButton>
    <slot />
  </div>
  <p v-if="live" class="row live">
    <strong class="grow">{{ t(data.status.held ? 'changed.now' : 'behind.now') }}</strong>
    <span v-if="live.contents === null" class="bad">{{ t('fault.dataDamaged') }}</span>
    <template v-else>
      <span class="soft figures">{{ live.contents ? formatContents(live.contents) : t('backups.checking') }}</span>
      <AppButton @click="attempt(data.goOn)">{{ t('behind.goOn') }}</AppButton>
    </template>
  </p>
  <ul v-if="shown.length > 0" :aria-label="t('backups.title')">
    <li v-for="{ file, date, label, contents } in listed" :key="file" class="row">
      <span class="grow">
        <strong>{{ date }}</strong>
        <small class="soft">{{ label }}</small>
      </span>
      <span class="soft figures">{{ contents ? formatContents(contents) : t('backups.checking') }}</span>
      <AppButton
        :look="file === advised ? 'main' : undefined"
        :aria-label="t('backups.restoreNamed', { date: `${date} (${label})` })"
        :disabled="!contents"
        @click="restore(file)"
      >
        {{ t('backups.restore') }}
      </AppButton>
    </li>
  </ul>
  <p v-else-if="rows">{{ t('backups.none') }}</p>
  <small v-if="unsound > 0" class="soft">{{ t('backups.unsound', { count: unsound }) }}</small>
</template>

<style scoped>
ul {
  padding: 0 0.8em;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.live {
  padding: 0.5em 0.8em;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

li {
  padding: 0.3em 0;
}

li + li {
  border-top: 1px solid var(--line);
}

li small {
  display: block;
}
</style>
