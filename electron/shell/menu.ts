import { Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import type { AppState } from '../app-state.ts';
import type { Command } from '../contract.ts';
import { tellPage } from './ipc.ts';
import { openLog } from './log.ts';
import { DEV_SERVER } from './origin.ts';

const SEPARATOR: Item = { type: 'separator' };

export function buildMenu({ t, data }: AppState): Menu {
  const command = (id: Command, accelerator?: string): Item => ({
    id,
    label: t(`menu.${id}`),
    accelerator,
    enabled: data.status.opening > 0,
    click: () => tellPage(id),
  });
  const role = (name: NonNullable<Item['role']>): Item => ({ id: name, role: name, label: t(`menu.${name}`) });
  const action = (id: string, run: () => Promise<unknown>): Item => ({
    id,
    label: t(`menu.${id}`),
    click: () => void run(),
  });

  const menu = (name: string, submenu: Item[]): Item => ({ label: t(`menu.${name}`), submenu });

  // macOS keeps these three in a menu named after the app.
  const onMac = process.platform === 'darwin';
  const [about, settings, quit] = [role('about'), command('settings', 'CmdOrCtrl+,'), role('quit')];
  const appMenu = { label: t('app.name'), submenu: [about, SEPARATOR, settings, SEPARATOR, role('hide'), quit] };

  return Menu.buildFromTemplate([
    ...(onMac ? [appMenu] : []),
    menu('file', [
      command('newGame', 'CmdOrCtrl+N'),
      command('importRecord', 'CmdOrCtrl+O'),
      SEPARATOR,
      command('backUp'),
      command('restore'),
      SEPARATOR,
      ...(onMac ? [role('close')] : [settings, SEPARATOR, role('close'), quit]),
    ]),
    menu('edit', [role('undo'), role('redo'), SEPARATOR, role('cut'), role('copy'), role('paste'), role('selectAll')]),
    menu('view', [
      role('resetZoom'),
      role('zoomIn'),
      // On most keyboards the plus sign needs Shift, and people leave it out.
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
      role('zoomOut'),
      SEPARATOR,
      role('minimize'),
      role('togglefullscreen'),
      ...(DEV_SERVER ? [{ role: 'toggleDevTools' } as const] : []),
    ]),
    {
      ...menu('help', [
        command('rules', 'F1'),
        command('keys'),
        SEPARATOR,
        action('openLog', openLog),
        action('openData', () => shell.openPath(data.path)),
        ...(onMac ? [] : [SEPARATOR, about]),
      ]),
      role: 'help',
    },
  ]);
}
