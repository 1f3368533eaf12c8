import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { Refusal } from '../../engine/core/refusal.ts';
import { faultOf } from '../recovery/faults.ts';
import type { AppState } from '../shell/app-state.ts';
import { log } from '../shell/log.ts';
import { PAGE_ORIGIN } from '../shell/page.ts';
import type { Reply } from './calls.ts';
import type { Call } from './declare.ts';

function isOwnPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.origin === PAGE_ORIGIN;
}

export function serveCalls(calls: Record<string, Call<unknown, unknown>>, { data, reviews }: AppState): void {
  ipcMain.handle('call', async (event, name: unknown, payload: unknown): Promise<Reply<unknown>> => {
    const call = typeof name === 'string' && Object.hasOwn(calls, name) ? calls[name] : undefined;
    if (!call?.unprompted) reviews.giveWay();
    try {
      if (!isOwnPage(event) || !call) throw new Refusal('badCall');
      const parsed = call.schema.safeParse(payload);
      if (!parsed.success) throw new Refusal('badCall');
      return { value: await call.handle(parsed.data) };
    } catch (error) {
      const fault = faultOf(error);
      void (error instanceof Refusal ? log('warn', error.message) : log('error', error));
      // If any call finds the database damaged, the app stops using that file, so that nothing more is written to it.
      if (fault.code === 'dataDamaged') data.giveUp({ ...fault, file: undefined });
      return { fault };
    }
  });
}
