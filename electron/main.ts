import { app } from 'electron';
import { AppState } from './app-state.ts';
import { createHandlers } from './handlers/index.ts';
import { applySettings } from './shell/appearance.ts';
import { faultOf } from './shell/faults.ts';
import { serveCalls } from './shell/ipc.ts';
import { logError, logUncaughtErrors } from './shell/log.ts';
import { declareProtocol, servePage } from './shell/protocol.ts';
import { lockDown } from './shell/security.ts';
import { focusWindow, openWindow } from './shell/window.ts';
import { Vault } from './storage/vault.ts';

const FIRST_BACKUP_MS = 20_000;
const BACKUP_EVERY_MS = 10 * 60_000;

function keepBackups(vault: Vault): void {
  const backUp = (): Promise<void> => vault.backUpIfChanged().catch(logError);
  setTimeout(backUp, FIRST_BACKUP_MS);
  setInterval(backUp, BACKUP_EVERY_MS);
  app.once('will-quit', (event) => {
    event.preventDefault();
    void backUp().then(() => {
      vault.db.close();
      app.exit();
    });
  });
}

async function start(): Promise<void> {
  logUncaughtErrors();
  declareProtocol();
  // A few short sounds do not need a process of their own.
  app.commandLine.appendSwitch('disable-features', 'AudioServiceOutOfProcess');
  const state = new AppState(new Vault(app.getPath('userData')));
  const opened = state.vault.open().catch((error) => (state.blocked = faultOf(error)));
  await Promise.all([opened, app.whenReady()]);

  lockDown();
  servePage();
  serveCalls(createHandlers(state));
  applySettings(state);
  openWindow(state);
  keepBackups(state.vault);
}

// One process owns the database.
if (app.requestSingleInstanceLock()) {
  app.on('second-instance', focusWindow);
  app.on('window-all-closed', () => app.quit());
  void start();
} else {
  app.quit();
}
