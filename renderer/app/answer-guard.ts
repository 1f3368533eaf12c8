import { defineStore } from 'pinia';
import { ref } from 'vue';

/** Nobody can see a prompt and answer it in less time than this, so an earlier press was meant for something else. */
const SEEING_MS = 200;

/** Presses closer together than this are one run. Passing the turn to a friend takes longer than playing on. */
export const PAUSE_MS = { samePerson: 250, nextPerson: 400 };

/**
 * Keeps a click or a key that was meant for one prompt from answering the next. A new prompt is shut until it could
 * have been seen and the run of presses that led to it has paused. Every answer in every game asks `admits` first.
 */
export const useAnswerGuard = defineStore('answerGuard', () => {
  const isShut = ref(false);
  let timer: number | undefined;
  let pauseMs = PAUSE_MS.samePerson;
  let promptCount = 0;
  let lastPress: { at: number; key?: string } = { at: -Infinity };
  /** The key that gave the last answer, unless a click did. */
  let answeringKey: string | undefined;
  /** The prompt that was open when the pointer last went down. */
  let pointedPrompt: number | undefined;

  function shutFor(ms: number): void {
    clearTimeout(timer);
    isShut.value = ms > 0;
    if (isShut.value) timer = window.setTimeout(open, ms);
  }

  function open(): void {
    shutFor(0);
  }

  /** A press that comes too soon shows that the run is still going on, so the wait begins again. */
  function refuse(): false {
    if (isShut.value) shutFor(pauseMs);
    return false;
  }

  /** Says that a new prompt is on screen. One that was there when its screen opened needs no time to be seen. */
  function shutForPrompt(pause: number, cameWithScreen: boolean): void {
    promptCount++;
    pauseMs = pause;
    shutFor(Math.max(cameWithScreen ? 0 : SEEING_MS, lastPress.at + pause - performance.now()));
  }

  /** Whether the press under way may answer. If so the guard shuts behind it, to protect whatever is shown next. */
  function admits(): boolean {
    if (isShut.value) return refuse();
    answeringKey = lastPress.key;
    shutFor(pauseMs);
    return true;
  }

  /** The key that has just answered does nothing more, even where it now has another meaning, such as "Next drill". */
  function passesKey(key: string): boolean {
    lastPress = { at: performance.now(), key };
    // Space is pressed to hurry a move, so it is part of the run even where it could not answer.
    if (key === ' ') refuse();
    return isShut.value && key === answeringKey ? refuse() : true;
  }

  function notePointerDown(): void {
    lastPress = { at: performance.now() };
    pointedPrompt = isShut.value ? undefined : promptCount;
  }

  /** A click on an answer must have begun at this prompt, as a click that hurried the last move did not. */
  function passesClick(): boolean {
    lastPress = { at: performance.now() };
    return pointedPrompt === promptCount || refuse();
  }

  return { isShut, open, shutForPrompt, admits, passesKey, notePointerDown, passesClick };
});
