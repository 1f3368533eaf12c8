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

test('an introduction goes before a waiting question, and a message that is meant again differs from the last', () => {
  openPage();
  const speech = useSpeech();
  speech.say('A move.');
  speech.say('Which die?', { isPrivate: true });
  speech.say('A rule.', { introduces: true });
  for (let count = 0; count < 2; count++) {
    vi.advanceTimersByTime(250);
    speech.say('Not that.');
  }
  vi.advanceTimersByTime(250);
  expect(speech.batches.map(({ text }) => text)).toEqual([
    'A move. A rule. Which die?',
    'Not that.',
    'Not that.\u00a0',
  ]);
});
