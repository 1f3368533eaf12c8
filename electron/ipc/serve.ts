import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { Refusal } from '../../engine/core/refusal.ts';
import { PAYLOADS, type CallName, type Handlers, type Reply } from '../contract/index.ts';
import { faultOf } from '../recovery/faults.ts';
import type { AppState } from '../shell/app-state.ts';
import { log } from '../shell/log.ts';
import { PAGE_ORIGIN } from '../shell/page.ts';
import { appHandlers, savedHandlers } from './app.ts';
import { fileHandlers } from './files.ts';
import { playHandlers } from './play.ts';
import { dataHandlers } from './recovery.ts';
import { trainingHandlers } from './training.ts';

/** What each call of the contract does. The compiler checks that none is missing. */
export function createHandlers(state: AppState): Handlers {
  return {
    ...appHandlers(state),
    ...dataHandlers(state),
    ...savedHandlers(state),
    ...playHandlers(state),
    ...trainingHandlers(state),
    ...fileHandlers(state),
  };
}

/** The page makes these calls when it is told of a change, so they do not show that the player is doing anything. */
const UNPROMPTED: unknown[] = ['data.status', 'home.refresh'] satisfies CallName[];

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(PAYLOADS, name);
}

function isOwnPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.origin === PAGE_ORIGIN;
}

/** Every call from the page comes through here, which checks the sender, the call and the payload. */
export function serveCalls(handlers: Handlers, { data, reviews }: AppState): void {
  ipcMain.handle('call', async (event, name: unknown, payload: unknown): Promise<Reply<CallName>> => {
    if (!UNPROMPTED.includes(name)) reviews.giveWay();
    try {
      if (!isOwnPage(event) || !isCallName(name)) throw new Refusal('badCall');
      const parsed = PAYLOADS[name].safeParse(payload);
      if (!parsed.success) throw new Refusal('badCall');
      // The schema and the handler belong to the same name, which the compiler cannot follow.
      return { value: await handlers[name](parsed.data as never) };
    } catch (error) {
      const fault = faultOf(error);
      void (error instanceof Refusal ? log('warn', error.message) : log('error', error));
      // Whichever call comes upon damage, nothing more is written to that file.
      if (fault.code === 'dataDamaged') data.giveUp({ ...fault, file: undefined });
      return { fault };
    }
  });
}
