import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

interface Notice {
  id: number;
  /** A function, so that it is worded afresh when the language changes. */
  text: () => string;
  tone: 'good' | 'bad';
  shownAt: number;
  /** How often its text has been put into the page again, for a screen reader to say. */
  repeats: number;
}

const GOOD_NEWS_MS = 6000;
/** A notice younger than this came together with a dialog's opening or closing. */
const JUST_SHOWN_MS = 500;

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
    shown.value = [...others.slice(-2), { id, text, tone, shownAt: performance.now(), repeats: 0 }];
    if (tone === 'good') setTimeout(() => dismiss(id), GOOD_NEWS_MS);
  }

  /** A screen reader misses a notice that comes just as the list moves to or from a dialog. Older ones were heard. */
  function repeatLatest(): void {
    shown.value = shown.value.map((notice) =>
      performance.now() - notice.shownAt < JUST_SHOWN_MS ? { ...notice, repeats: notice.repeats + 1 } : notice,
    );
  }

  function clear(): void {
    shown.value = [];
  }

  return { shown, show, dismiss, repeatLatest, clear };
});
