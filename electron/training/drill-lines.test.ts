import { expect, test } from 'vitest';
import { playBotGame } from '../../engine/records/arena.ts';
import { faultOf } from '../../engine/testing.ts';
import { saveDrills } from '../database/drills.ts';
import { atOnce } from '../database/slices.ts';
import { newPlayer, scratchDatabase } from '../testing.ts';
import { DrillLines } from './drill-lines.ts';

const { record } = playBotGame('angler', ['greedy', 'greedy'], 'drilled');
const { deck } = record.setup;
const ANSWER = { kind: 'play', card: deck[4] };

/** Stores a drill at the first choice of a game with this deck, for a new profile. */
function drillWith(db, name, cards) {
  const drillSet = { profileId: newPlayer(db, name).profileId, game: 'angler' };
  const game = { ...record, setup: { deck: cards }, steps: [] };
  saveDrills(db, drillSet, 0, game, [{ step: 0, habit: 'missesCatch', loss: 0.1, drillKey: 'first' }]);
  return { ...drillSet, drillKey: 'first' };
}

test('only the drill that has just been answered has lines', () => {
  const [db, lines] = [scratchDatabase(), new DrillLines()];
  const [own, others] = [drillWith(db, 'Mei', deck), drillWith(db, 'Tomas', deck)];
  const refusalOf = (drill) => faultOf(() => atOnce(lines.showing(db, drill))).code;
  expect(refusalOf(own)).toBe('badCall');
  lines.noteAnswer(own, ANSWER);
  expect(atOnce(lines.showing(db, own)).lines.map(({ step }) => step)).toContainEqual(ANSWER);
  expect([refusalOf(others), refusalOf({ ...own, drillKey: 'second' })]).toEqual(['badCall', 'badCall']);
  lines.forget();
  expect(refusalOf(own)).toBe('badCall');
});

test('a drill’s lines tell nothing of the cards that its game hid', () => {
  const [db, lines] = [scratchDatabase(), new DrillLines()];
  const reversed = [...deck.slice(0, 8), ...deck.slice(8).toReversed()];
  const [one, other] = [drillWith(db, 'Mei', deck), drillWith(db, 'Tomas', reversed)].map((drill) => {
    lines.noteAnswer(drill, ANSWER);
    return atOnce(lines.showing(db, drill));
  });
  expect(other).toEqual(one);
});
