import { z } from 'zod';
import { CALLS, QUESTIONS } from '../../engine/step.ts';

/** A standing order: how to answer one kind of question from now on. */
export const orderSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('always') }),
  z.strictObject({ kind: z.literal('never') }),
  z.strictObject({ kind: z.literal('upTo'), level: z.int().min(1).max(3) }),
  z.strictObject({ kind: z.literal('bet'), size: z.enum(['hundred', 'quarter', 'half']), call: z.enum(CALLS) }),
]);
export type Order = z.infer<typeof orderSchema>;

export const ordersSchema = z.partialRecord(z.enum(QUESTIONS), orderSchema);
export type Orders = z.infer<typeof ordersSchema>;
