import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

interface Notice {
  id: number;
  /** The text is a function, so that it is translated again when the language changes. */
  text: () => string;
  tone: 'good' | 'bad';
  shownAt: number;
  /** Raising this count puts the text into the page again, which makes a screen reader announce it. */
  repeats: number;
}

const GOOD_NEWS_MS = 6000;
/** When a dialog opens or closes, notices younger than this are announced again. */
const JUST_SHOWN_MS = 500;

/** This store holds pop-up messages. Good news times out, and bad news stays until dismissed or the screen is left. */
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

  /** Repeats the newest notices, because a screen reader misses one that appears just as a dialog opens or closes. */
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
