import { expect, test } from 'vitest';
import { mean } from '../../engine/coach/chances.ts';
import { sized } from '../../engine/testing.ts';
import { COASTS } from '../../engine/voyage/coasts.ts';
import { hasStars, SAILORS, starsIn } from './voyage.ts';

const TRIES = sized(3, 60);

test.each(COASTS)(
  'on $id, stronger Otters earn more stars, and the later half is harder',
  { timeout: 600_000 },
  ({ harbours }) => {
    const tries = harbours
      .filter(hasStars)
      .map((harbour) => SAILORS.map((sailor) => starsIn(harbour, sailor, TRIES, 'test')));
    const [guesser, bottom, middle, top] = SAILORS.map((_, at) => tries.flatMap((each) => each[at]));
    expect(mean(bottom)).toBeLessThan(mean(middle));
    expect(mean(middle)).toBeLessThan(mean(top));
    expect(mean(guesser.map((stars) => Number(stars > 1)))).toBeLessThan(sized(0.2, 0.08));
    expect(tries.map((each) => Math.max(...each.flat()))).toEqual(tries.map(() => 3));
    const ease = tries.map(([, ...otters]) => mean(otters.flat()));
    // Three tries leave about a quarter of a star of noise between the halves.
    const [earlier, later] = [ease.slice(0, ease.length / 2), ease.slice(ease.length / 2)].map(mean);
    expect(later - earlier).toBeLessThan(sized(0.25, 0));
  },
);
