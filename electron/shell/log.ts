import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { app, shell } from 'electron';

let logFile = '';

type Level = 'info' | 'warn' | 'error';

export async function log(level: Level, ...details: unknown[]): Promise<void> {
  try {
    await write(level, details);
  } catch (error) {
    // A failure to log is only printed, because an unhandled rejection would itself be logged, and so on for ever.
    console.error(...details, error);
  }
}

async function write(level: Level, details: unknown[]): Promise<void> {
  // Most runs log nothing, so the library is not loaded until one does.
  const { default: logger } = await import('electron-log/node');
  logger.transports.file.setAppName(app.name);
  logger.transports.file.resolvePathFn = () => logFile;
  // The log file is not used unless it is a plain file, because writing to a pipe could wait for ever.
  if (existsSync(logFile) && !statSync(logFile).isFile()) logger.transports.file.level = false;
  logger.transports.console.level = 'error';
  logger[level](...details);
}

export function logError(...details: unknown[]): void {
  void log('error', ...details);
}

export function logTo(dataFolder: string): void {
  logFile = join(dataFolder, 'logs', 'main.log');
  // Errors from a closed terminal are ignored, because logging them would write to that terminal again.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  process.on('uncaughtException', logError).on('unhandledRejection', logError);
}

/** Logs the versions that a bug report needs, which also makes sure that the log file exists, and then opens it. */
export async function openLog(): Promise<void> {
  await log('info', `Hook & Dice ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform}`);
  await shell.openPath(logFile);
}
