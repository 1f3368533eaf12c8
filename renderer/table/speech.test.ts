import { expect, test, vi } from 'vitest';
import { useSpeech } from './speech.ts';
import { openPage } from './testing.ts';

vi.mock('../app/attention.ts', () => ({ useAttention: () => ({ inDialog: false }) }));

test('speech that is held waits for the focus to settle, and later speech does not', () => {
  openPage();
  const speech = useSpeech();
  function heardAfter(ms) {
    vi.advanceTimersByTime(ms);
    return speech.batches.map(({ text }) => text);
  }
  speech.say('One.');
  speech.holdFor(900);
  speech.say('Two.');
  expect([heardAfter(1100), heardAfter(50)]).toEqual([[], ['One. Two.']]);
  speech.say('Three.');
  expect(heardAfter(250)).toEqual(['One. Two.', 'Three.']);
});
