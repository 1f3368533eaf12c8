// These tests are a shorter version of `npm run bench -- reasons`.
import { describe, expect, test } from 'vitest';
import { loadCatalogue } from '../../electron/locales/catalogues.ts';
import { LOCALES } from '../../electron/locales/languages.ts';
import { formatPhrase } from '../../electron/locales/phrase.ts';
import { translator } from '../../electron/locales/translate.ts';
import { GAMES } from '../../engine/games/index.ts';
import { sized } from '../../engine/testing.ts';
import { parametersOf } from '../setup/message-parameters.ts';
import { sweep } from './reasons.ts';
import { COACHED } from './subjects.ts';

/** At full size the test plays the benchmark's 300 games, but fewer at these tables, whose games are slowest. */
const FEWER_GAMES = { land: 49, quick: 49, quayside3: 98, quayside4: 98, 'buy-outs3': 49, 'buy-outs4': 98 };

describe.each(Object.entries(COACHED))('%s', (name, table) => {
  const bots = Object.keys(GAMES[table.game].play.bots).length;
  const { pairs, untrue, overargued, mistakes, weighty, explained, rules, forecasts, rolledOut, examples } = sized(
    () => sweep(table, table.seats ? 2 : 6, bots + 1),
    () => sweep(table, FEWER_GAMES[name] ?? 300),
  )();

  test('different bots meet, and at full size every pair does', () => {
    expect([...pairs].some((pair) => new Set(pair.split(' ')).size === 2)).toBe(true);
    expect(pairs.size).toBeGreaterThanOrEqual(sized(2, bots ** 2));
  });

  test('no fact or reason is false, and most choices that matter get a reason', () => {
    expect(untrue.slice(0, 3)).toEqual([]);
    expect(explained / weighty).toBeGreaterThan(0.85);
  });

  test('no reason argues still more for an option that is graded worse', () => {
    expect(overargued.slice(0, 3)).toEqual([]);
    expect(rolledOut.overargued).toBeLessThanOrEqual(Math.ceil(rolledOut.count / 20));
  });

  test('at most one Mistake or Blunder in twenty has no reason', () => {
    // The quick run has too few mistakes that were played, so it judges only those on offer.
    for (const { count, unexplained } of sized([mistakes.offered], Object.values(mistakes)))
      expect(unexplained / count).toBeLessThanOrEqual(0.05 + sized(0.44 / Math.sqrt(count), 0));
  });

  test.runIf(table.checker.rollOut && sized(false, true))('what is forecast comes about in rollouts', () => {
    // A kind of forecast that is seldom given has too few rollouts to be judged.
    const common = [...forecasts].filter(([, { count }]) => count >= 15);
    expect(common.length).toBeGreaterThanOrEqual(2);
    for (const [name, { said, found }] of common)
      expect([name, said / found]).toEqual([name, expect.toSatisfy((ratio) => ratio > 0.5 && ratio < 2)]);
  });

  test('the rules of thumb are right', () => {
    const total = (field) => [...rules.values()].reduce((sum, rule) => sum + rule[field], 0);
    // The quick run has few games, so it allows two standard errors and does not judge each rule separately.
    expect(total('right') / total('applied')).toBeGreaterThan(0.85 - sized(1 / Math.sqrt(total('applied')), 0));
    expect(sized([], [...rules]).filter(([, { right, applied }]) => right / applied < 0.85)).toEqual([]);
  });

  test.each(LOCALES)('in %s, each is given every figure that its message quotes', async (locale) => {
    const catalogue = await loadCatalogue(locale);
    const t = translator(catalogue);
    expect(examples.size).toBeGreaterThan(10);
    for (const [key, said] of examples) {
      const quoted = [...parametersOf(catalogue.messages[key]).keys()];
      expect([key, quoted.filter((name) => !(name in said))]).toEqual([key, []]);
      const [group, code] = key.split('.');
      expect(formatPhrase(t, group, { code, params: said })).not.toMatch(/NaN|undefined|place\.|[{}]/);
    }
  });
});
