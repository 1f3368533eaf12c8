// The project uses zod/mini because it loads in half the time of zod. These helpers shorten its wordy checks.
import * as z from 'zod/mini';

export function textUpTo(length: number): z.ZodMiniString<string> {
  return z.string().check(z.maxLength(length));
}

export function listUpTo<Item extends z.ZodMiniType>(length: number, item: Item): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(length));
}

export function wholeNumber(least: number, most = Infinity): z.ZodMiniNumberFormat {
  return z.int().check(z.minimum(least), z.maximum(most));
}
