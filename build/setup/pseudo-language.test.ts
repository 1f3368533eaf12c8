import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { expect, test } from 'vitest';
import english from '../../electron/locales/messages/en.json' with { type: 'json' };
import { pseudoMessage, pseudoMessages } from './pseudo-language.ts';

const pseudo = pseudoMessages();

/** Splits a message into its literal texts, and everything else: parameters, their styles and their branches. */
function split(message) {
  const texts = [];
  const structure = JSON.stringify(parse(message, { ignoreTag: true }), (field, node) => {
    // The printer puts the branches in an order of its own.
    if (field === 'options') return Object.entries(node).sort(([a], [b]) => a.localeCompare(b));
    return node?.type === TYPE.literal ? void texts.push(node.value) : node;
  });
  return { texts, structure };
}

test('the words themselves grow, in every branch of a message', () => {
  expect(pseudoMessage('Start game')).toBe('Šţááŕţţ ĝááṁéé');
  expect(pseudoMessage('{count, plural, one {# card} other {# cards}}')).toBe(
    '{count,plural,one{# çááŕḋḋ} other{# çáŕŕḋšš}}',
  );
});

test('every message is there, with its parameters and branches unchanged', () => {
  expect(Object.keys(pseudo)).toEqual(Object.keys(english).filter((key) => !key.startsWith('@')));
  for (const [key, message] of Object.entries(pseudo))
    expect(split(message).structure, key).toBe(split(english[key]).structure);
});

test('every text with words is 40% longer, has every letter accented, and keeps its other characters', () => {
  for (const [key, message] of Object.entries(pseudo)) {
    const { texts } = split(message);
    split(english[key]).texts.forEach((original, index) => {
      const growth = /[a-z]/i.test(original) ? 1.4 : 1;
      expect(texts[index].length, key).toBe(Math.round(original.length * growth));
      expect(texts[index], key).not.toMatch(/[a-z]/i);
      expect(texts[index].replace(/\p{L}+/gu, 'w'), key).toBe(original.replace(/\p{L}+/gu, 'w'));
    });
  }
});
