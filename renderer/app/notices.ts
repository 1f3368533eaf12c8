import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

interface Notice {
  id: number;
  /** A function, so that it is worded afresh when the language changes. */
  text: () => string;
  tone: 'good' | 'bad';
}

const GOOD_NEWS_MS = 6000;

/** Messages that do not interrupt. Bad news stays until it is dismissed, or its screen is left. */
export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<Notice[]>([]);
  let count = 0;

  function dismiss(id: number): void {
    shown.value = shown.value.filter((notice) => notice.id !== id);
  }

  function show(text: Notice['text'], tone: Notice['tone']): void {
    const id = ++count;
    const others = shown.value.filter((notice) => notice.text() !== text());
    shown.value = [...others.slice(-2), { id, text, tone }];
    if (tone === 'good') setTimeout(() => dismiss(id), GOOD_NEWS_MS);
  }

  function clear(): void {
    shown.value = [];
  }

  return { shown, show, dismiss, clear };
});
