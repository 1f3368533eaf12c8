import { expect, test, vi } from 'vitest';
import { useStage } from '../table/stage.ts';
import { openPage } from '../table/testing.ts';
import { formatRemark } from './format.ts';

// The attention store watches the document, and these tests have none.
vi.mock('../app/attention.ts', () => ({ useAttention: () => ({ elsewhere: false }) }));

const seats = [{ name: 'Mei' }, { name: 'Crab', computer: 'crab' }];
const outplayed = { winner: 1, cause: 'skill', playedBest: 1, luckiest: 'even', turningSlip: null };

test.each([
  [outplayed, 'sole', 'Mei · Longest street: 4 plots.'],
  [outplayed, 'own', 'Crab played better.'],
  [{ ...outplayed, playedBest: 0 }, 'sole', 'Mei played better.'],
  [{ ...outplayed, playedBest: null }, 'sole', 'Neither played clearly better.'],
  [{ ...outplayed, cause: 'luck', luckiest: 1 }, 'sole', 'The dice favoured Crab.'],
  [null, 'own', 'Mei · Built a street of 4.'],
])('after the verdict %j, with a street whose standing is %s, the card says "%s"', (verdict, standing, remark) => {
  openPage();
  useStage().seats = seats;
  const ending = {
    summary: { game: 'quayside', seats },
    distinctions: [{ kind: 'street', figure: 4, standing }, null],
  };
  expect(formatRemark(ending, { kind: 'board', verdict, choices: [] })).toBe(remark);
});
