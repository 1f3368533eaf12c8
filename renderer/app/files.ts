import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import type { ImportReport } from '../../electron/contract/index.ts';
import { call, CallError } from './api.ts';
import { useData } from './data.ts';
import { formatError, sentences, t } from './i18n.ts';
import { useNotices } from './notices.ts';
import { useSettings } from './settings.ts';

/** This store handles importing and saving files, whether a button, the menu, a drop or the system asks for it. */
export const useFiles = defineStore('files', () => {
  const router = useRouter();
  const notices = useNotices();
  const data = useData();
  const pending = ref(0);
  /** The app is busy while a file picker is open or the data is being worked on. A running backup does not count. */
  const busy = computed(() => (data.status.work ? data.status.work.task !== 'backingUp' : pending.value > 0));
  /** The current screen uses this count in its Vue key, so that it reloads and shows what was just imported. */
  const imports = ref(0);

  function track<T>(job: Promise<T>): Promise<T> {
    pending.value++;
    return job.finally(() => pending.value--);
  }

  /** Returns whether a file was written. */
  async function save(saving: Promise<string | null>): Promise<boolean> {
    const file = await track(saving);
    if (file) notices.show(() => t('files.saved', { file }), 'good');
    return file !== null;
  }

  /** Reports the result of an import. One imported game opens as a replay, and several open the history screen. */
  async function showImport(importing: Promise<ImportReport | null>): Promise<void> {
    const report = await track(importing);
    if (!report) return;
    const { gameId, added, known, refused, faults } = report;
    const several = added + known + refused > 1;
    if (gameId) {
      await router.push(added + known > 1 ? '/history' : `/games/${gameId}`);
      imports.value++;
    }
    const counts = [
      ['imported', several ? added : 0],
      ['known', known],
      ['refused', several ? refused : 0],
    ] as const;
    const told = counts.filter(([, count]) => count > 0);
    const word = (): string =>
      sentences(
        ...told.map(([key, count]) => t(`files.${key}`, { count })),
        ...faults.map((fault) => formatError(new CallError(fault))),
      );
    if (told.length + faults.length > 0) notices.show(word, refused > 0 ? 'bad' : 'good');
  }

  async function importDropped(dropped: File[]): Promise<void> {
    const { largestDrop } = useSettings().boot;
    if (dropped.reduce((sum, { size }) => sum + size, 0) > largestDrop)
      return notices.show(() => t('files.dropTooLarge', { limit: largestDrop / 2 ** 20 }), 'bad');
    const files = [];
    for (const file of dropped) {
      // A dropped folder looks like a file, and only the failure to read it shows the difference.
      const contents = await file
        .arrayBuffer()
        .catch(() => Promise.reject(new CallError({ code: 'isFolder', params: {}, file: file.name })));
      files.push({ name: file.name, bytes: new Uint8Array(contents) });
    }
    await showImport(call('files.importDropped', { files }));
  }

  const importRecord = (): Promise<void> => showImport(call('files.importPicked'));
  const importArrived = (): Promise<void> => showImport(call('files.importArrived'));
  const backUp = (): Promise<boolean> => save(call('files.backUp'));

  return { busy, imports, save, importRecord, importArrived, importDropped, backUp };
});
