import type { Fault } from '../../engine/core/refusal.ts';
import type { Command } from '../contract/index.ts';
import type { AppState } from '../shell/app-state.ts';
import { appCalls, savedCalls } from './app.ts';
import { fileCalls } from './files.ts';
import { playCalls } from './play.ts';
import { dataCalls } from './recovery.ts';
import { trainingCalls } from './training.ts';
import { voyageCalls } from './voyage.ts';

export function createCalls(state: AppState) {
  return {
    ...appCalls(state),
    ...dataCalls(state),
    ...savedCalls(state),
    ...playCalls(state),
    ...trainingCalls(state),
    ...voyageCalls(state),
    ...fileCalls(state),
  };
}

type Calls = ReturnType<typeof createCalls>;

export type CallName = keyof Calls;
export type Payload<Name extends CallName> = Parameters<Calls[Name]['handle']>[0];
export type CallResult<Name extends CallName> = Awaited<ReturnType<Calls[Name]['handle']>>;
export type Reply<Result> = { value: Result } | { fault: Fault };

/** The bridge is all that the preload script gives the page. */
export interface Bridge {
  call<Name extends CallName>(name: Name, payload: Payload<Name>): Promise<Reply<CallResult<Name>>>;
  onCommand(listener: (command: Command) => void): void;
}
