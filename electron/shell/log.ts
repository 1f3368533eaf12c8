import { join } from 'node:path';
import { app } from 'electron';
import logger from 'electron-log/node';

export const log = logger;

export function logFile(): string {
  return join(app.getPath('userData'), 'logs', 'main.log');
}

export function startLog(): void {
  log.transports.file.resolvePathFn = logFile;
  log.transports.console.level = 'error';
  log.errorHandler.startCatching({ showDialog: false });
  log.info(`Hook & Dice ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform}`);
}
