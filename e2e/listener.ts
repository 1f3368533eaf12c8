import { expect } from '@playwright/test';

const tidy = (text) => text.replace(/\s+/g, ' ').trim();
/** Single words and Orca's own notes on leaving a group can rightly come twice. */
const sentencesOf = (text) => text.split(/(?<=[.?!]) /).filter((sentence) => /^(?!leaving ).* /.test(sentence));
export const RESULT = /(?:wins!|A draw) region/;
/** Orca ends the name of a control with its role. */
const ROLE = /\b(button|link|entry|box|slider|image)\b/;
const PATIENCE = { timeout: 45_000, intervals: [50] };

/**
 * A player who has only Orca's speech and the keyboard. The page is watched only to check that speech: before each key,
 * Orca must have said every message since the last key, once, in order and without being cut short.
 */
export class Listener {
  #earlier = new Set();

  constructor(orca, page) {
    Object.assign(this, { orca, page });
  }

  watch() {
    return this.page.evaluate(() => {
      window.messages = [];
      new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes)
          if (target.role === 'log') window.messages.push(...[...addedNodes].map((node) => node.textContent));
      }).observe(document.body, { childList: true, subtree: true });
    });
  }

  /** Waits for Orca to say something, and returns the match. */
  async hear(pattern) {
    await expect.poll(() => this.orca.heard, PATIENCE).toMatch(pattern);
    return pattern.exec(this.orca.heard);
  }

  /** Lets Orca finish, and checks all that it has said since the last key. */
  async hearOut() {
    const { orca, page } = this;
    const unsaid = async () => {
      const { isBusy, messages } = await page.evaluate(() => ({
        isBusy: Boolean(document.querySelector('[data-gathering=true], [aria-busy=true]')),
        messages: window.messages,
      }));
      this.messages = messages.map(tidy).filter(Boolean);
      return isBusy ? ['The table is busy.'] : this.messages.filter((message) => !orca.heard.includes(message));
    };
    await expect.poll(unsaid, { ...PATIENCE, message: 'Everything is said' }).toEqual([]);
    const { messages } = this;

    let rest = orca.heard;
    let others = '';
    for (const message of messages) {
      expect(rest, 'Messages come in order').toContain(message);
      others += rest.slice(0, rest.indexOf(message));
      rest = rest.slice(rest.indexOf(message) + message.length);
      for (const sentence of sentencesOf(message)) this.#earlier.add(sentence);
    }
    // The result's name begins with the last moves, whose words may well have been used before.
    const besides = sentencesOf(
      tidy(others + rest)
        .split(RESULT)
        .at(-1),
    );
    const repeats = (list) => list.filter((item, index) => list.indexOf(item) < index);
    const twice = [...repeats(messages), ...repeats(besides), ...besides.filter((one) => this.#earlier.has(one))];
    expect(twice, `Nothing is said twice in: ${orca.heard}`).toEqual([]);
    // The result takes the focus, which can interrupt a long run of moves.
    const cut = RESULT.test(orca.heard) ? [] : messages.filter((message) => orca.cutShort.includes(message));
    expect(cut, 'No message is cut short').toEqual([]);
  }

  /** Presses a key once Orca has finished, and waits for what should follow. */
  async press(key, pattern) {
    await this.hearOut();
    await this.page.evaluate((count) => window.messages.splice(0, count), this.messages.length);
    await this.orca.press(key);
    return pattern && this.hear(pattern);
  }

  async type(text) {
    for (const key of text) await this.press(key);
  }

  /** Tabs until Orca names a control. */
  async find(name, key = 'Tab') {
    for (let presses = 0; presses < 40; presses++) {
      await this.press(key, ROLE);
      if (name.test(this.orca.heard)) return;
    }
    throw new Error(`Orca never named ${name}.`);
  }

  async choose(name, pattern, key) {
    await this.find(name, key);
    return this.press('Return', pattern);
  }
}
