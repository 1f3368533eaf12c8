import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { ensureSystemPackages, SCREEN_READER } from '../build/setup/system-packages.ts';

/**
 * Orca runs this file when it starts. It changes no setting, and only puts a printer in the place of the voice. The
 * voice is also told when to stop, which shows what a listener would not have heard to its end.
 */
const PRINTING_VOICE = `
import json, orca.speech, orca.speechserver

class Printer(orca.speechserver.SpeechServer):
    def speak(self, text=None, acss=None, interrupt=True):
        print(json.dumps({'text': text}), flush=True)
    def sayAll(self, utterances, progress):
        for context, _ in utterances:
            self.speak(context.utterance)
    def stop(self):
        print(json.dumps({'stop': True}), flush=True)

orca.speech._initSpeechServer = lambda *_: setattr(orca.speech, '_speechserver', Printer())
`;

const wordsOf = (events) => events.flatMap(({ text }) => text?.replace(/\s+/g, ' ').trim() || []).join(' ');

/** The real screen reader, on a private desktop. Keys go through the display, so that Orca gets them first. */
export class Orca {
  /** This holds all that happened, in order: `{ text }` is speech, `{ key }` a press, and `{ stop }` an interruption. */
  transcript = [];

  constructor(desktop) {
    this.desktop = desktop;
  }

  async start() {
    ensureSystemPackages(SCREEN_READER);
    const { desktop } = this;
    const folder = join(desktop.env.XDG_DATA_HOME, 'orca');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'orca-customizations.py'), PRINTING_VOICE);
    desktop.env.ACCESSIBILITY_ENABLED = '1';
    // Orca needs the system's own Python.
    const orca = desktop.start('orca', ['--disable', 'braille'], { PATH: `/usr/bin:${process.env.PATH}` });
    let output = '';
    createInterface(orca.stdout).on('line', (line) => {
      if (line.startsWith('{')) this.transcript.push(JSON.parse(line));
      else output += `${line}\n`;
    });
    orca.stderr.on('data', (data) => (output += data));
    // Orca refuses to start beside another of the same user's, and its output then says so.
    await expect.poll(() => this.heard || output, { timeout: 60_000 }).toContain('Screen reader on');
  }

  /** Orca stops talking when a key reaches it, so what follows that stop is its answer to the key. */
  get #answer() {
    const events = this.transcript.slice(this.transcript.findLastIndex(({ key }) => key) + 1);
    if (events.length === this.transcript.length) return events;
    const stop = events.findIndex(({ stop }) => stop);
    return stop < 0 ? [] : events.slice(stop);
  }

  /** This is all that Orca has said since the last key. */
  get heard() {
    return wordsOf(this.#answer);
  }

  /** This is the part of that which Orca interrupted by itself. */
  get cutShort() {
    return wordsOf(this.#answer.slice(0, this.#answer.findLastIndex(({ stop }) => stop) + 1));
  }

  /** Returns all that Orca has said since the transcript had this length. */
  heardSince(length) {
    return wordsOf(this.transcript.slice(length));
  }

  toString() {
    return this.transcript.map(({ key, text }) => (key ? `\n[${key}]` : (text ?? '|'))).join(' ');
  }

  async press(key) {
    this.transcript.push({ key });
    await this.desktop.xdotool('key', key);
    await expect.poll(() => this.#answer, { timeout: 45_000, intervals: [20] }).not.toEqual([]);
  }
}
