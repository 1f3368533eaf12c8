import { BrowserWindow, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import type { AppState } from '../app-state.ts';
import type { Command } from '../contract.ts';
import { logFile } from './log.ts';

const SEPARATOR: Item = { type: 'separator' };

export function buildMenu({ t, blocked, vault }: AppState): Menu {
  const command = (id: Command, accelerator?: string): Item => ({
    id,
    label: t(`menu.${id}`),
    accelerator,
    enabled: !blocked,
    click: () => BrowserWindow.getAllWindows().at(0)?.webContents.send('command', id),
  });
  const role = (name: NonNullable<Item['role']>): Item => ({ id: name, role: name, label: t(`menu.${name}`) });
  const opener = (id: string, path: string): Item => ({
    id,
    label: t(`menu.${id}`),
    click: () => void shell.openPath(path),
  });

  return Menu.buildFromTemplate([
    {
      label: t('menu.file'),
      submenu: [
        command('newGame', 'CmdOrCtrl+N'),
        command('importRecord', 'CmdOrCtrl+O'),
        SEPARATOR,
        command('backUp'),
        command('restore'),
        SEPARATOR,
        command('settings', 'CmdOrCtrl+,'),
        SEPARATOR,
        role('quit'),
      ],
    },
    { label: t('menu.help'), role: 'help', submenu: [opener('openLog', logFile()), opener('openData', vault.folder)] },
  ]);
}
