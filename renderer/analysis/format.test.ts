import { expect, test } from 'vitest';
import { t } from '../app/i18n.ts';
import { openPage } from '../table/testing.ts';
import { asPiece, splitAtPieces } from '../ui/art/pieces.ts';
import { formatReason, formatRule } from './format.ts';

const reason = (code, params) => ({ code, params: { face: 4, otherFace: 3, ...params } });

test('a loss of chance is a percentage, with a decimal if it is small', () => {
  openPage();
  const losses = [0.01, 0.032, 0.124, 1.337].map((loss) => t('lesson.perGame', { loss }));
  expect(losses).toEqual(['1% a game', '3.2% a game', '12% a game', '134% a game']);
});

test('a reason names its plots, and its dice are drawn but not its figures', () => {
  openPage();
  const places = ['place.quayside.1', 'place.quayside.2'];
  const total = reason('inAll', { points: 5, seats: 2, now: 'level' });
  const said = { ...reason('plotsToCome', { places, count: 2 }), also: [total] };
  expect(formatReason(said)).toMatch(/^The 4 makes Cod Corner and Eel Steps .* about 5 points/);
  const pieces = splitAtPieces(formatReason(said, asPiece));
  expect(pieces.map(({ text }) => text).join('')).toBe(formatReason(said));
  expect(pieces.filter(({ kind }) => kind).map(({ kind, text }) => kind + text)).toEqual(['face4', 'face4', 'face3']);
});

test.each([
  [undefined, /holds here: Usually take the ferry .* now\.$/],
  [{ isSlight: true, reason: reason('closeCall') }, /^An exception.* “Take the 3”, which is almost as good\.$/],
  [{ isSlight: false, reason: reason('newPlot') }, /^An exception.* for the reason above\.$/],
  [{ isSlight: false, reason: reason('ferryIntoTolls') }, /^An exception.* which is worse\. After the ferry/],
])('a rule of thumb is shown as holding, or as an exception with its cause (%#)', (exception, words) => {
  openPage();
  const rule = { code: 'takeTheFerry', params: {}, step: { kind: 'take', face: 3 }, exception };
  const { standing, text } = formatRule('quayside', { rule, reason: reason('newPlot') });
  expect(`${standing} ${text}`).toMatch(words);
});
