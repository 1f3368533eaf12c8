import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, expect } from '@playwright/test';
import Sqlite from 'better-sqlite3';
import { inMain } from '../build/bench/in-main.ts';
import { newRecord } from '../engine/records/record.ts';

/** Runs the real app on a data folder of its own. The app can be closed and opened again on the same data. */
export class App {
  electron;
  /** This is Electron's process id. On Windows, Playwright's `process()` is the cmd.exe that started Electron. */
  pid;
  page;
  errors = [];
  /** A test can add command-line switches here before it opens the app. */
  switches = [];

  /** The default folder name has Chinese, an apostrophe and spaces, to catch faults in the handling of paths. */
  constructor(folderName = "陳小明 O'Brien ") {
    this.folder = mkdtempSync(join(tmpdir(), folderName));
    this.dataFolder = join(this.folder, 'data');
    this.databaseFile = join(this.dataFolder, 'hook-and-dice.db');
  }

  get arguments() {
    return ['.', `--user-data-dir=${this.dataFolder}`, ...this.switches];
  }

  /** The app speaks English whatever the system does, unless `env` names another LANGUAGE. */
  async open(env = {}) {
    const { LANGUAGE = 'en_US' } = env;
    this.electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      // Only Linux takes its language from the environment.
      args: [...this.arguments, `--lang=${LANGUAGE.replace('_', '-')}`],
      colorScheme: null,
      env: { ...process.env, ...env, LANGUAGE },
    });
    this.pid = await this.inMain(() => process.pid);
    this.page = await this.electron.firstWindow();
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    await this.page.locator('h1').waitFor();
    return this.page;
  }

  async close() {
    await this.electron?.close();
    this.electron = undefined;
  }

  /** Ends the app as a crash would. */
  kill() {
    process.kill(this.pid, 'SIGKILL');
  }

  async restart() {
    await this.close();
    return this.open();
  }

  inMain(work, argument) {
    return inMain(this.electron, work, argument);
  }

  async resize(width, height) {
    await this.inMain(({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setSize(...size), [width, height]);
    await expect.poll(() => this.page.evaluate(() => outerWidth)).toBe(width);
  }

  /** Asks the database directly, from outside the app. */
  query(sql, ...params) {
    const db = new Sqlite(this.databaseFile, { readonly: true });
    try {
      return db.prepare(sql).all(...params);
    } finally {
      db.close();
    }
  }

  /** Writes to the database from outside the app, to set up a state that play would take long to reach. */
  change(sql, ...params) {
    const db = new Sqlite(this.databaseFile);
    db.prepare(sql).run(...params);
    db.close();
  }

  /** Sets the seed of a rated Casino game before its first step. Choosing a seed in the app would make it practice. */
  setDice(gameId, seed) {
    const { setup, seedSha256 } = newRecord('casino', [], seed);
    const sql = 'UPDATE games SET seed = ?, seed_hash = ?, setup = ? WHERE id = ?';
    this.change(sql, seed, seedSha256, JSON.stringify(setup), gameId);
  }

  steps(gameId = this.gameId) {
    return this.query('SELECT step FROM steps WHERE game_id = ? ORDER BY number', gameId).map((row) => row.step);
  }

  /** Reads the id of the game on screen from the page's address. */
  get gameId() {
    return Number(/\/(\d+)(\?.*)?$/.exec(this.page.url())[1]);
  }

  /** Calls the main process through the page's own bridge, to set a scene quickly. */
  async call(name, payload) {
    const reply = await this.page.evaluate((args) => window.bridge.call(...args), [name, payload]);
    expect(reply.fault).toBeUndefined();
    return reply.value;
  }

  /**
   * Ends the game on screen without drawing its moves, and shows its result. Every choice is a no, or the first card or
   * die. `untilOffered` stops as soon as the table offers to play the rest.
   */
  async playOut({ untilOffered = false } = {}) {
    await this.page.evaluate(
      async ([gameId, untilOffered]) => {
        const call = async (name, payload) => (await window.bridge.call(name, { gameId, ...payload })).value;
        const isDone = ({ next, offersPlayOut }) =>
          next === 'end' || (untilOffered && offersPlayOut && next !== 'automatic');
        for (let { state } = await call('play.open'); !isDone(state);) {
          const { revision, next, prompt, view } = state;
          const { kind, question, seat } = prompt;
          const steps = { take: { kind, face: view.dice?.[0] }, play: { kind, card: view.hands?.[seat]?.[0] } };
          const step = steps[kind] ?? { kind: 'answer', question, yes: false };
          ({ state } = await call('play.act', {
            revision,
            action: next === 'choice' ? { kind: 'choose', step } : { kind: next === 'uncover' ? next : 'skip' },
          }));
        }
      },
      [this.gameId, untilOffered],
    );
    await this.page.reload();
  }

  async menu(id) {
    await this.inMain(({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click(), id);
  }

  /** Makes the system's file picker return the named file, because Playwright cannot operate the picker. */
  async willPick(name) {
    const file = join(this.folder, name);
    await this.inMain(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, file);
    return file;
  }

  async dispose() {
    await this.close();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
