import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

interface Notice {
  text: string;
  tone: 'good' | 'bad';
}

const GOOD_NEWS_MS = 6000;

/** Messages that do not interrupt. Bad news stays until it is dismissed, or its screen is left. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<Notice[]>([]);

  function dismiss(text: string): void {
    shown.value = shown.value.filter((notice) => notice.text !== text);
  }

  function show(text: string, tone: Notice['tone']): void {
    dismiss(text);
    shown.value = [...shown.value.slice(-2), { text, tone }];
    if (tone === 'good') setTimeout(() => dismiss(text), GOOD_NEWS_MS);
  }

  function clear(): void {
    shown.value = [];
  }

  return { shown, show, dismiss, clear };
});
