import { join } from 'node:path';
import { app, Menu } from 'electron';
import { createHandlers } from './handlers.ts';
import { serveCalls } from './shell/ipc.ts';
import { declareProtocol, servePage } from './shell/protocol.ts';
import { lockDown } from './shell/security.ts';
import { openWindow } from './shell/window.ts';
import { Database } from './storage/database.ts';

function start(): void {
  const db = new Database(join(app.getPath('userData'), 'hook-and-dice.db'));
  app.on('will-quit', () => db.close());
  lockDown();
  servePage();
  serveCalls(createHandlers(db));
  openWindow();
}

Menu.setApplicationMenu(null);
declareProtocol();
app.on('window-all-closed', () => app.quit());
void app.whenReady().then(start);
