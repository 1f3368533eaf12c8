import type { Bridge, CallName, CallResult, Payload } from '../../electron/ipc/calls.ts';
import type { Fault } from '../../engine/core/refusal.ts';

declare global {
  interface Window {
    bridge: Bridge;
  }
}

/** This error is thrown when a call to the main process fails. If nothing catches it, the player sees a notice. */
export class CallError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.code);
    this.fault = fault;
  }
}

export async function call<Name extends CallName>(
  name: Name,
  ...[payload]: Payload<Name> extends undefined ? [] : [Payload<Name>]
): Promise<CallResult<Name>> {
  const reply = await window.bridge.call(name, payload as Payload<Name>);
  if ('fault' in reply) throw new CallError(reply.fault);
  return reply.value;
}
