import { expect, test } from 'vitest';
import en from '../../electron/locales/messages/en.json' with { type: 'json' };
import { cellsOf } from '../table/lesson-cells.ts';

const SCENES = Object.assign(
  {},
  ...Object.values(import.meta.glob('./*/lessons.ts', { eager: true, import: 'LESSONS' })),
);
const HABITS = Object.keys(en).flatMap((key) => /^habit\.(\w+)\.did$/.exec(key)?.[1] ?? []);

test('every habit says what to do instead', () => {
  expect(HABITS.filter((habit) => !en[`habit.${habit}.instead`])).toEqual([]);
});

test('every habit of a game has two different scenes', () => {
  expect(Object.keys(SCENES).sort()).toEqual(HABITS.filter((habit) => habit !== 'givesUp').sort());
  for (const habit of Object.keys(SCENES)) {
    const [before, after] = [false, true].map((isBetter) => cellsOf(SCENES, habit, isBetter));
    expect([...before, ...after].filter(({ art }) => !art)).toEqual([]);
    expect([habit, after]).not.toEqual([habit, before]);
  }
});
