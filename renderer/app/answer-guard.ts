import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';

/** Nobody can see a prompt and answer it in less time than this, so an earlier press was meant for something else. */
const SEEING_MS = 200;

/** After a press, answers are refused for this long. The wait is longer when the turn passes to another person. */
export const PAUSE_MS = { samePerson: 250, nextPerson: 400 };

/**
 * This store keeps a click or key meant for one prompt from answering the next. A new prompt refuses answers until the
 * player has had time to see it and has paused between presses. Every answer must pass `admits` first.
 */
export const useAnswerGuard = defineStore('answerGuard', () => {
  const isShut = ref(false);
  let timer: number | undefined;
  let pauseMs = PAUSE_MS.samePerson;
  let promptCount = 0;
  let lastPress: { at: number; key?: string } = { at: -Infinity };
  /** This is the key that gave the last answer. It is undefined if a click gave that answer. */
  let answeringKey: string | undefined;
  /** This is the number of the prompt that was accepting answers when the pointer last went down, if any was. */
  let pointedPrompt: number | undefined;
  /** This is the answer whose preview a finger is showing during this prompt. */
  const touched = shallowRef<Element>();
  /** This is the answer whose preview was already showing when the finger came down. */
  let seen: Element | undefined;

  function shutFor(ms: number): void {
    clearTimeout(timer);
    isShut.value = ms > 0;
    if (isShut.value) timer = window.setTimeout(open, ms);
  }

  function open(): void {
    shutFor(0);
  }

  /** A press that comes too soon shows that the player is still pressing rapidly, so the wait begins again. */
  function refuse(): false {
    if (isShut.value) shutFor(pauseMs);
    return false;
  }

  /** Blocks answers briefly for a new prompt. A prompt that appeared with its screen skips the SEEING_MS wait. */
  function shutForPrompt(pause: number, cameWithScreen: boolean): void {
    promptCount++;
    touched.value = seen = undefined;
    pauseMs = pause;
    shutFor(Math.max(cameWithScreen ? 0 : SEEING_MS, lastPress.at + pause - performance.now()));
  }

  /** Returns whether the current press may answer. If so, the presses right after it are blocked. */
  function admits(): boolean {
    if (isShut.value) return refuse();
    answeringKey = lastPress.key;
    touched.value = undefined;
    shutFor(pauseMs);
    return true;
  }

  /** Returns false for a quick repeat of the key that just answered, since the key may now mean something else. */
  function passesKey(key: string): boolean {
    lastPress = { at: performance.now(), key };
    // Players tap Space to skip animations, so Space extends the wait even when it could not answer the prompt.
    if (key === ' ') refuse();
    return isShut.value && key === answeringKey ? refuse() : true;
  }

  /** `previewed` is the answer that a finger has come down on, if that answer has a preview. */
  function notePointerDown(previewed?: Element): void {
    [seen, touched.value] = [touched.value, previewed];
    lastPress = { at: performance.now() };
    pointedPrompt = isShut.value ? undefined : promptCount;
  }

  /** A click may answer only if the pointer went down during this prompt, and not during the animation before it. */
  function passesClick(): boolean {
    lastPress = { at: performance.now() };
    return pointedPrompt === promptCount || refuse();
  }

  /** A finger's first touch of an answer only shows its preview. */
  const passesTap = (answer: Element): boolean => answer === seen;
  const awaitsSecondTap = computed(() => touched.value !== undefined);

  return { isShut, awaitsSecondTap, open, shutForPrompt, admits, passesKey, notePointerDown, passesClick, passesTap };
});
