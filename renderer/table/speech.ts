import { useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { onMounted, shallowRef, watch } from 'vue';
import { useAttention } from '../app/attention.ts';
import { sentences } from '../app/i18n.ts';

interface Message {
  text: string;
  /** A private message may name cards that only the player at the screen should know. */
  isPrivate: boolean;
}

/**
 * Messages are gathered for this long and then added as one element, because elements that reach a screen reader
 * together are read in any order. The wait also lets the focus settle, since a move of the focus cuts speech short.
 */
const GATHERING_MS = 250;
/** A batch stays in the page long after it was added, so that a slow screen reader still finds it. */
const BATCHES_KEPT = 40;

/** This store holds all that a table says to a screen reader. TableAnnouncer shows it in the one live region. */
export const useSpeech = defineStore('speech', () => {
  const attention = useAttention();
  const batches = shallowRef<(Message & { id: number })[]>([]);
  let waiting: Message[] = [];
  let count = 0;
  let heldUntil = 0;
  let lastText = '';

  /** A move and the question after it share a batch, because a busy screen reader can swap two that come close. */
  function release(): void {
    if (waiting.length === 0) return;
    const isPrivate = waiting.some((message) => message.isPrivate);
    let text = sentences(...waiting.splice(0).map((message) => message.text));
    // Orca drops a message that equals the one before it, so a message that is meant again gets a silent difference.
    if (text === lastText) text += '\u00a0';
    lastText = text;
    batches.value = [...batches.value.slice(1 - BATCHES_KEPT), { id: ++count, text, isPrivate }];
  }
  const wait = (): number => GATHERING_MS + Math.max(0, heldUntil - performance.now());
  const gathering = useTimeoutFn(release, wait, { immediate: false });

  /** Holds speech back while the focus is still to move. */
  function holdFor(ms: number): void {
    heldUntil = performance.now() + ms;
    if (gathering.isPending.value) gathering.start();
  }

  /** An introduction goes before a question that is still waiting to be said. Every question is private. */
  function say(text: string, { isPrivate = false, introduces = false } = {}): void {
    const place = introduces ? waiting.findLastIndex((message) => !message.isPrivate) + 1 : waiting.length;
    waiting.splice(place, 0, { text, isPrivate });
    if (!attention.inDialog && !gathering.isPending.value) gathering.start();
  }

  /** Hands over what everyone may hear and is still to be said, for something that is about to take the focus. */
  function takeWaiting(): string {
    const taken = waiting.filter(({ isPrivate }) => !isPrivate);
    waiting = waiting.filter(({ isPrivate }) => isPrivate);
    return sentences(...taken.map(({ text }) => text));
  }

  function forgetPrivate(): void {
    waiting = waiting.filter(({ isPrivate }) => !isPrivate);
    batches.value = batches.value.filter(({ isPrivate }) => !isPrivate);
  }

  function forget(): void {
    [waiting, batches.value] = [[], []];
  }

  // A dialog hides the page from a screen reader, which takes all that a live region holds for new when it returns.
  watch(
    () => attention.inDialog,
    (inDialog) => {
      if (!inDialog) return gathering.start();
      gathering.stop();
      batches.value = [];
    },
  );

  return { batches, isGathering: gathering.isPending, say, holdFor, takeWaiting, forgetPrivate, forget };
});

/** Says a component's text when it first has one, and again whenever the text changes. */
export function useSpoken(source: () => string | false | null | undefined, { introduces = false } = {}): void {
  const speech = useSpeech();
  onMounted(() =>
    watch(source, (text) => text && speech.say(text, { introduces }), { immediate: true, flush: 'post' }),
  );
}
