import { expect, test } from 'vitest';
import { t } from '../app/i18n.ts';
import { openPage } from '../table/testing.ts';
import { lossInPoints } from './format.ts';

test('a loss under ten points keeps a decimal, and "point" agrees with the figure that is shown', () => {
  openPage();
  const losses = [0.01, -0.0104, 0.032, 0.124].map((loss) => t('lesson.perGame', { points: lossInPoints(loss) }));
  expect(losses).toEqual(['1 point', '1 point', '3.2 points', '12 points']);
});
