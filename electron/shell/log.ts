import { join } from 'node:path';
import { app, shell } from 'electron';

const logFile = (): string => join(app.getPath('userData'), 'logs', 'main.log');

/** Most runs log nothing, so the library is not loaded until one does. */
export async function log(level: 'info' | 'warn' | 'error', ...details: unknown[]): Promise<void> {
  const { default: logger } = await import('electron-log/node');
  logger.transports.file.resolvePathFn = logFile;
  logger.transports.console.level = 'error';
  logger[level](...details);
}

export function logError(...details: unknown[]): void {
  void log('error', ...details);
}

export function logUncaughtErrors(): void {
  process.on('uncaughtException', logError).on('unhandledRejection', logError);
}

/** Ends the log with what a bug report needs, which also makes sure that there is one. */
export async function openLog(): Promise<void> {
  await log('info', `Hook & Dice ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform}`);
  await shell.openPath(logFile());
}
