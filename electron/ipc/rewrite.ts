import type { RewriteArguments, RewriteName, RewriteResult } from '../play/rewrites.ts';
import type { AppState } from '../shell/app-state.ts';

export async function rewrite<Name extends RewriteName>(
  { data, reviews }: AppState,
  name: Name,
  ...args: RewriteArguments<Name>
): Promise<RewriteResult<Name>> {
  const result = await data.rewrite({ name, args });
  // A failed review is ignored here, because the next screen that needs the review will retry it and report the error.
  reviews.catchUpWithLatest().catch(() => undefined);
  return result as RewriteResult<Name>;
}
