// A small run of `npm run bench -- reasons`.
import { describe, expect, test } from 'vitest';
import { LOCALES } from '../../electron/locales/languages.ts';
import { loadMessages } from '../../electron/locales/messages.ts';
import { translator } from '../../electron/locales/translate.ts';
import { sweep } from './reasons.ts';
import { COACHED } from './subjects.ts';

describe.each(Object.entries(COACHED))('%s', (_, table) => {
  const { untrue, weighty, explained, rules, examples } = sweep(table, table.seats ? 2 : 6);

  test('no fact or reason is false, and most choices that matter get a reason', () => {
    expect(untrue.slice(0, 3)).toEqual([]);
    expect(explained / weighty).toBeGreaterThan(0.85);
  });

  test('the rules of thumb are right', () => {
    const total = (field) => [...rules.values()].reduce((sum, rule) => sum + rule[field], 0);
    // So few games need a margin of two standard errors.
    expect(total('right') / total('applied')).toBeGreaterThan(0.85 - 1 / Math.sqrt(total('applied')));
  });

  test.each(LOCALES)('in %s, each is given every figure that its message quotes', async (locale) => {
    const messages = await loadMessages(locale);
    const t = translator(locale, messages);
    expect(examples.size).toBeGreaterThan(10);
    for (const [key, said] of examples) {
      const [group, code] = key.split('.');
      const quoted = [...messages[group][code].matchAll(/\{(\w+)\}/g)].map((match) => match[1]);
      expect([key, quoted.filter((name) => !(name in said))]).toEqual([key, []]);
      expect(t(key, said)).not.toMatch(/why\.|[{}]/);
    }
  });
});
