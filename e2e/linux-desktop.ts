import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { DESKTOP, ensureSystemPackages } from '../build/setup/system-packages.ts';

const firstLine = async ({ stdout }) => (await once(createInterface(stdout), 'line'))[0];

/** A private desktop with a display, a session bus and a window manager. It shares nothing with the user's own. */
export class LinuxDesktop {
  folder = mkdtempSync(join(tmpdir(), 'desktop-'));
  /** A program that is given these variables runs on this desktop. */
  env = {
    HOME: this.folder,
    XDG_RUNTIME_DIR: join(this.folder, 'run'),
    XDG_CONFIG_HOME: join(this.folder, 'config'),
    XDG_DATA_HOME: join(this.folder, 'data'),
    XDG_CACHE_HOME: join(this.folder, 'cache'),
    GSETTINGS_BACKEND: 'memory',
    AT_SPI_BUS_ADDRESS: undefined,
    LC_ALL: 'C.UTF-8',
    LANGUAGE: 'en_US',
  };
  #running = new Map();

  async open() {
    ensureSystemPackages(DESKTOP);
    mkdirSync(this.env.XDG_RUNTIME_DIR, { mode: 0o700 });
    const display = this.start('Xvfb', '-displayfd 1 -nolisten tcp -noreset -screen 0 1400x900x24'.split(' '));
    this.env.DISPLAY = `:${await firstLine(display)}`;
    const bus = this.start('dbus-daemon', ['--session', '--nofork', '--print-address']);
    this.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus);
    this.start('openbox');
    await expect.poll(() => this.xdotool('get_num_desktops').catch(() => '')).toMatch(/\d/);
  }

  /** Each program leads a group of processes, so that whatever it starts ends with it. */
  start(command, args = [], env = {}) {
    const options = { env: { ...process.env, ...this.env, ...env }, detached: true, stdio: ['ignore', 'pipe', 'pipe'] };
    const program = spawn(command, args, options);
    for (const stream of [program.stdout, program.stderr]) stream.resume();
    // The display must tidy up its lock file. Orca can ignore a polite signal.
    const end = () => process.kill(-program.pid, command === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
    process.on('exit', end);
    this.#running.set(program, end);
    program.on('exit', () => {
      process.off('exit', end);
      this.#running.delete(program);
    });
    return program;
  }

  async xdotool(...args) {
    return (await promisify(execFile)('xdotool', args, { env: { ...process.env, ...this.env } })).stdout.trim();
  }

  async close() {
    for (const program of [...this.#running.keys()].reverse()) {
      if (!this.#running.get(program)?.()) continue;
      await once(program, 'exit');
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
