// These tests fail when the coach has changed so that a stored position no longer suits. Then run `npm run voyage`.
import { expect, test } from 'vitest';
import { adviceAt } from '../../engine/coach/graded-choice.ts';
import { replay } from '../../engine/records/record.ts';
import { coachOf } from '../../engine/records/review.ts';
import { sized } from '../../engine/testing.ts';
import { HARBOURS } from '../../engine/voyage/coasts.ts';
import { FOUND, positionOf } from '../../engine/voyage/positions.ts';
import { caseOf, startsFinish } from './harbour-positions.ts';

test.each(HARBOURS.filter(({ kind }) => kind === 'lesson' || kind === 'finish'))(
  'the positions of $id suit it',
  (harbour) => {
    const { places } = FOUND[harbour.id];
    expect(new Set(places.map(([game]) => game)).size).toBe(30);
    const unsuited = [...places.keys()].slice(0, sized(5, Infinity)).filter((index) => {
      const record = positionOf(harbour, index);
      const game = replay(record);
      const advice = adviceAt(coachOf(record), game, game.prompt);
      if (harbour.kind === 'lesson') return caseOf(harbour, advice) < 0;
      return !harbour.startsAt(game.view()) || !startsFinish(harbour, advice, game);
    });
    expect(unsuited).toEqual([]);
  },
);
