import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { filesOf, listBackups } from '../electron/recovery/paths.ts';
import { App } from './app.ts';

/** Runs in the main process and stops its automatic backups, which only tests with their own app need. */
function controlData({ app }) {
  const require = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`);
  const { data } = require('./out/main/main.cjs').state;
  const maintain = data.maintain.bind(data);
  data.maintain = async () => {};
  globalThis.testData = {
    open: () => data.open(),
    close() {
      data.giveUp({ code: 'dataClosed', params: {} });
      // No data is open, so this call only waits for any backup that began during a slow launch.
      return maintain();
    },
  };
}

/** A shared app keeps running from test to test, since a launch costs more than most tests do. */
export class SharedApp extends App {
  async open() {
    if (this.electron) {
      await this.inMain(() => globalThis.testData.open());
      await this.page.goto('app://hook-and-dice/index.html');
      await this.page.locator('h1').waitFor();
    } else {
      await super.open();
      await this.inMain(controlData);
    }
    return this.page;
  }

  /** Resets the app to a blank page, a window as it first opens, and no data. */
  async reset() {
    await this.page.goto('about:blank');
    await this.page.emulateMedia({ colorScheme: null, reducedMotion: null, forcedColors: null });
    await this.page.mouse.move(0, 0);
    await this.resize(1280, 800);
    await this.inMain(() => globalThis.testData.close());
    const backups = listBackups(this.dataFolder).map(({ file }) => file);
    const picked = readdirSync(this.folder).map((name) => join(this.folder, name));
    for (const file of [...filesOf(this.databaseFile), ...backups, ...picked])
      if (file !== this.dataFolder) rmSync(file);
  }
}
