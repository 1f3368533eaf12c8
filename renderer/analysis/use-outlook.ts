import { onScopeDispose, watchEffect } from 'vue';
import type { Options } from '../../engine/coach/options.ts';
import { useStage } from '../table/stage.ts';

/** Shades the table by the advice's outlook until the calling component is unmounted. */
export function useOutlook(advice: () => Options): void {
  const stage = useStage();
  watchEffect(() => (stage.outlook = advice().outlook));
  onScopeDispose(() => stage.outlook === advice().outlook && (stage.outlook = undefined));
}
