import * as z from 'zod/mini';
import { textUpTo, wholeNumber } from '../../engine/core/schemas.ts';

export interface Call<Payload, Result> {
  schema: z.ZodMiniType<Payload>;
  handle(payload: Payload): Result;
  /** The page makes an unprompted call by itself, so the call is no sign that the player is busy. */
  unprompted: boolean;
}

/** The page's types for a call are inferred from its declaration. */
export function call<Payload, Result>(
  schema: z.ZodMiniType<Payload>,
  handle: (payload: NoInfer<Payload>) => Result,
  { unprompted = false } = {},
): Call<Payload, Result> {
  return { schema, handle, unprompted };
}

export const nothing = z.undefined();
export const rowId = wholeNumber(1);
export const seatNumber = wholeNumber(0, 51);
export const ofGame = z.strictObject({ gameId: rowId });
export const ofSeat = z.extend(ofGame, { seat: seatNumber });
export const ofProfile = z.strictObject({ profileId: rowId });
/** The limit is generous, so that a name or seed that is too long reaches the check that tells the player why. */
export const typedText = textUpTo(1000);

/** A step or a standing order has fields that differ from game to game, so the game checks them. */
export const stepOrOrder: z.ZodMiniType<{ kind: string }> = z.catchall(
  z.object({ kind: textUpTo(20) }),
  z.union([textUpTo(20), z.int(), z.boolean()]),
);
