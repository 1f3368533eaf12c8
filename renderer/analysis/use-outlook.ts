import { computed, onScopeDispose, watchEffect } from 'vue';
import type { Outlook } from '../../engine/coach/outlook.ts';
import { useStage } from '../table/stage.ts';

/** Shades the table by an outlook until the calling component is unmounted. */
export function useOutlook(source: () => Outlook | undefined): void {
  const stage = useStage();
  const outlook = computed(source);
  watchEffect(() => (stage.outlook = outlook.value));
  onScopeDispose(() => stage.outlook === outlook.value && (stage.outlook = undefined));
}
