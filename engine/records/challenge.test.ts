import { expect, test } from 'vitest';
import { GAMES } from '../games/index.ts';
import { faultOf } from '../testing.ts';
import { challengeOutcome, readChallenge, writeChallenge } from './challenge.ts';

const seed = '00112233445566778899aabbccddeeff';
const QUICK = { game: 'land', houseRules: GAMES.land.quick, seats: ['heron', 'player'], seed };
const CODE = writeChallenge(QUICK);

test.each([
  [QUICK, '008J4-CT4AN-K7F24-SNAXW-SQFEZ-W1041-00000-34080-04KC8-PG'],
  [
    { game: 'casino', houseRules: { evenMoney: true, goal: 7500 }, seats: ['player', 'guest', 'octopus'], seed },
    '008J4-CT4AN-K7F24-SNAXW-SQFEZ-W1G60-010M0-00081-3N631-7NX',
  ],
  [{ game: 'angler', seats: ['minnow', 'crab'], seed }, '008J4-CT4AN-K7F24-SNAXW-SQFEZ-W0G40-G3YEF-D6'],
  [
    { game: 'hook', houseRules: { courseShuffle: true }, seats: ['player', 'crab'], seed },
    '008J4-CT4AN-K7F24-SNAXW-SQFEZ-W0040-03000-03ETT-XM',
  ],
])('a code means the same game for ever (%#)', (challenge, code) => {
  expect(writeChallenge(challenge)).toBe(code);
  expect(readChallenge(code)).toEqual(challenge);
});

test.each([
  CODE.toLowerCase(),
  ` ${CODE.slice(0, 20)}\r\n${CODE.slice(20)}\t`,
  CODE.replaceAll('-', ' – '),
  `\ufeff“${CODE.replaceAll('-', '\u200b')}”.`,
  CODE.replaceAll('0', 'O').replaceAll('1', 'l'),
  CODE.replace(/[!-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)),
])('it is read as it arrives in a message (%#)', (pasted) => {
  expect(readChallenge(pasted)).toEqual(QUICK);
});

const PROSE = 'We sat up until 2 on the 10th, and I lost 1,000 on High. 你也試試看！ '.repeat(150);

test.each([
  `\`${CODE}\``,
  `\`\`\`text\n${CODE}\n\`\`\``,
  `> ${CODE}`,
  `> Beat this: ${CODE.slice(0, 30)}\n> ${CODE.slice(30)}\n> Mei`,
  `[20:15] Mei: **${CODE}** I won in 12 rounds 🎲`,
  `code${CODE.replaceAll('-', '')}thanks`,
  `https://example.com/play?code=${CODE}&from=mei`,
  `https://example.com/?text=${encodeURIComponent(`Try ${CODE.replaceAll('-', ' – ')} now`)}`,
  `<p>${CODE.replace('-', '<br>&gt;&nbsp;')}</p>`,
  `試試這局：「${CODE}」，我贏了３次。`,
  `${CODE.slice(0, -4)}, sorry, I mean ${CODE}`,
  `${CODE} or else 008J4-CT4AN-K7F24-SNAXW-SQFEZ-W0G40-G3YEF-D6`,
  `${PROSE}${CODE}${PROSE}`,
])('it is found among other words (%#)', (message) => {
  expect(readChallenge(message)).toEqual(QUICK);
});

test.each(Object.entries(GAMES))('a code of %s is found at every size of table', (game, { seatCounts }) => {
  for (const count of seatCounts) {
    const challenge = { game, seats: Array(count).fill('octopus'), seed };
    expect(readChallenge(`Try ${writeChallenge(challenge)} tonight`)).toEqual(challenge);
  }
});

test.each([
  { outcome: 'won', score: 123_456, accuracy: 0.93, aided: false },
  { outcome: 'drawn', score: 0, accuracy: null, aided: true },
  { outcome: 'lost', score: 7, accuracy: 0, aided: false },
  { outcome: 'won', score: 31, accuracy: 0.5, aided: false, playedOut: true },
  { outcome: 'drawn', score: 31, accuracy: null, aided: true, playedOut: true },
])('a code carries the sender’s score (%#)', (score) => {
  expect(readChallenge(`Beat this: ${writeChallenge({ ...QUICK, score })} if you can`)).toEqual({ ...QUICK, score });
});

test.each([
  [
    { outcome: 'lost', score: 19, accuracy: 0.81, aided: false },
    '008J4-CT4AN-K7F24-SNAXW-SQFEZ-W0G40-03ZW0-N2000-2EP0X-CG',
  ],
  [
    { outcome: 'drawn', score: 24, accuracy: null, aided: true },
    '008J4-CT4AN-K7F24-SNAXW-SQFEZ-W0G40-03ZY1-FY000-329WZ-QR',
  ],
])('a score from before games could be played out is read as it was (%#)', (score, code) => {
  expect(readChallenge(code).score).toStrictEqual(score);
});

test('a code carries buy-outs, and the revision of a character only if it is seated', () => {
  const score = { outcome: 'won', score: 40, accuracy: 0.9, aided: false };
  const revisions = { octopus: 1 };
  const challenge = { game: 'quayside', houseRules: { buyOuts: true }, seats: ['octopus', 'player'], seed, score };
  expect(readChallenge(`Try ${writeChallenge({ ...challenge, revisions })} tonight`)).toEqual({
    ...challenge,
    revisions,
  });
  expect(writeChallenge({ ...QUICK, revisions })).toBe(CODE);
  const later = writeChallenge({ ...challenge, revisions: { octopus: 200 } });
  expect(faultOf(() => readChallenge(later)).code).toBe('challengeNewer');
});

test('a later release’s code is known for one among other words', () => {
  const code = writeChallenge({ ...QUICK, seats: ['heron', 'shark'] });
  expect(faultOf(() => readChallenge(`Try ${code} tonight`)).code).toBe('challengeNewer');
});

test.each(['', PROSE, '0'.repeat(20_000), `${PROSE}${CODE.replace('K7F', 'K7G')}`])(
  'a message with no sound code is refused (%#)',
  (message) => expect(faultOf(() => readChallenge(message)).code).toBe('challengeMistyped'),
);

test('every wrong, missing or swapped character is refused', () => {
  const marks = [...CODE.replaceAll('-', '')];
  const typos = marks.flatMap((mark, at) => [
    ...[...'0123456789ABCDEFGHJKMNPQRSTVWXYZU字'].map((other) => marks.with(at, other)),
    marks.toSpliced(at, 1),
    marks.slice(0, at),
    marks.toSpliced(at, 2, marks[at + 1], mark),
  ]);
  const mistyped = typos.map((typo) => typo.join('')).filter((typo) => typo !== marks.join(''));
  expect(new Set(mistyped.map((typo) => faultOf(() => readChallenge(typo)).code))).toEqual(
    new Set(['challengeMistyped']),
  );
});

test.each([
  ['won', 20, 'lost', 90, 'won'],
  ['lost', 90, 'drawn', 20, 'lost'],
  ['lost', 21, 'lost', 20, 'won'],
  ['won', 20, 'won', 21, 'lost'],
  ['won', 20, 'won', 20, 'drawn'],
])('a game %s with %i, against one %s with %i, is a challenge %s', (outcome, score, theirs, toBeat, expected) => {
  expect(challengeOutcome({ outcome, score }, { outcome: theirs, score: toBeat })).toBe(expected);
});

test('a code holds each Otter’s rating, beside house rules, revisions and a score', () => {
  const challenge = {
    game: 'quayside',
    houseRules: GAMES.quayside.buyOuts,
    seats: ['otter', 'player', 'octopus', 'otter'],
    strengths: [1640, undefined, undefined, 1021],
    seed,
    revisions: { octopus: 1 },
    score: { outcome: 'won', score: 41, accuracy: 0.8, aided: false },
  };
  const code = '008J4-CT4AN-K7F24-SNAXW-SQFEZ-W2081-G00M3-00001-ZM36H-Z83ZQ-Z060F-Z0180-0019M-NASR';
  expect(writeChallenge(challenge)).toBe(code);
  expect(readChallenge(`Beat this: ${code} tonight`)).toEqual(challenge);
});

test.each([
  ['quayside', 2, 2500],
  ['quayside', 2, undefined],
  ['angler', 3, 1800],
])('an Otter that this release cannot seat, in %s for %i at %s, asks for an update', (game, count, rating) => {
  const seats = ['otter', ...Array(count - 1).fill('player')];
  expect(faultOf(() => readChallenge(writeChallenge({ game, seats, strengths: [rating], seed }))).code).toBe(
    'challengeNewer',
  );
});
