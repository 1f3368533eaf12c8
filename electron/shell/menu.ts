import { Menu, shell, type ContextMenuParams, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from '../contract/index.ts';
import type { KeyPart } from '../../engine/core/messages.ts';
import type { Translate } from '../locales/translate.ts';
import type { AppState } from './app-state.ts';
import { openLog } from './log.ts';
import { DEV_SERVER, tellPage } from './page.ts';

type ItemId = KeyPart<'menu.'>;
type Role = NonNullable<Item['role']>;

const SEPARATOR: Item = { type: 'separator' };

const onMac = (): boolean => process.platform === 'darwin';

/** Each language marks its own mnemonics, as in `&File` or `檔案(&F)`. macOS has none. */
function labelOf(t: Translate, id: ItemId): string {
  const text = t(`menu.${id}`);
  return onMac() ? text.replace(/(&&)|\(&.\)|&/g, '$1') : text;
}

function roleItem(t: Translate, role: Role, id = role as ItemId): Item {
  return { id: role, role, label: labelOf(t, id) };
}

/** An alias is a hidden item that gives a second shortcut to an item that the menu already shows. */
const alias = (role: Role, accelerator: string): Item => ({ role, accelerator, visible: false });

export function buildMenu({ t, data }: AppState): Menu {
  const command = (id: Command & ItemId, accelerator?: string): Item => ({
    id,
    label: labelOf(t, id),
    accelerator,
    enabled: data.status.opening > 0,
    click: () => tellPage(id),
  });
  const role = (name: Role, id?: ItemId): Item => roleItem(t, name, id);
  const action = (id: ItemId, run: () => Promise<unknown>): Item => ({
    id,
    label: labelOf(t, id),
    click: () => void run(),
  });
  const menu = (id: ItemId, submenu: Item[]): Item => ({ id, label: labelOf(t, id), submenu });
  const macOnly = (...items: Item[]): Item[] => (onMac() ? items : []);
  const exceptMac = (...items: Item[]): Item[] => (onMac() ? [] : items);

  const settings = command('settings', 'CmdOrCtrl+,');
  return Menu.buildFromTemplate([
    ...macOnly({
      label: t('app.name'),
      submenu: [
        role('about', 'aboutApp'),
        SEPARATOR,
        settings,
        SEPARATOR,
        role('services'),
        SEPARATOR,
        role('hide'),
        role('hideOthers'),
        role('unhide'),
        SEPARATOR,
        role('quit', 'quitApp'),
      ],
    }),
    menu('file', [
      command('newGame', 'CmdOrCtrl+N'),
      command('importRecord', 'CmdOrCtrl+O'),
      SEPARATOR,
      command('backUp'),
      command('restore'),
      SEPARATOR,
      ...exceptMac(settings, SEPARATOR),
      role('close'),
      ...exceptMac(role('quit', process.platform === 'win32' ? 'exit' : 'quit')),
    ]),
    menu('edit', [
      role('undo'),
      role('redo'),
      SEPARATOR,
      role('cut'),
      role('copy'),
      role('paste'),
      role('delete'),
      role('selectAll'),
    ]),
    menu('view', [
      role('resetZoom'),
      role('zoomIn'),
      role('zoomOut'),
      // The equals key zooms in too, because on most keyboards the plus sign needs Shift, and people leave Shift out.
      alias('zoomIn', 'CmdOrCtrl+='),
      alias('zoomIn', 'CmdOrCtrl+numadd'),
      alias('zoomOut', 'CmdOrCtrl+numsub'),
      alias('resetZoom', 'CmdOrCtrl+num0'),
      SEPARATOR,
      ...exceptMac(role('minimize')),
      role('togglefullscreen'),
      ...(DEV_SERVER ? [{ role: 'toggleDevTools' } as const] : []),
    ]),
    ...macOnly({ ...menu('window', [role('minimize'), role('zoom'), SEPARATOR, role('front')]), role: 'window' }),
    {
      ...menu('help', [
        command('rules', 'F1'),
        command('keys'),
        SEPARATOR,
        action('openLog', openLog),
        action('openData', () => shell.openPath(data.path)),
        ...exceptMac(SEPARATOR, role('about')),
      ]),
      role: 'help',
    },
  ]);
}

/** A right click offers editing in a text field, Copy on selected text, and no menu elsewhere. */
export function buildContextMenu(t: Translate, click: ContextMenuParams): Menu | undefined {
  const { isEditable, selectionText, editFlags: flags } = click;
  const role = (name: Role, enabled: boolean): Item => ({ ...roleItem(t, name), enabled });
  const copy = role('copy', flags.canCopy);
  if (!isEditable) return selectionText.trim() ? Menu.buildFromTemplate([copy]) : undefined;
  return Menu.buildFromTemplate([
    role('undo', flags.canUndo),
    role('redo', flags.canRedo),
    SEPARATOR,
    role('cut', flags.canCut),
    copy,
    role('paste', flags.canPaste),
    role('delete', flags.canDelete),
    SEPARATOR,
    role('selectAll', flags.canSelectAll),
  ]);
}
