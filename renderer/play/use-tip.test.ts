import { expect, test, vi } from 'vitest';
import { reactive } from 'vue';
import { useSettings } from '../app/settings.ts';
import { tableUi } from '../games/casino/table.ts';
import { useGameLog } from '../table/game-log.ts';
import { useStage } from '../table/stage.ts';
import { openPage, rest } from '../table/testing.ts';
import { useTip } from './use-tip.ts';

// useAttention is mocked because it watches the document, which these tests do not have.
const attention = reactive({ elsewhere: false });
vi.mock('../app/attention.ts', () => ({ useAttention: () => attention }));

test('a tip comes with the player’s own event, and waits to be read', async () => {
  openPage();
  const stage = Object.assign(useStage(), { ui: tableUi, seats: [{ computer: null }, { computer: 'crab' }] });
  stage.cutTo(undefined);
  const { topic } = useTip();
  const happens = (reason, seat = 0) => useGameLog().add({ type: 'money', reason, seat, amount: 1, other: null });

  happens('buy', 1);
  expect(topic.value).toBeUndefined();
  happens('deposit');
  attention.elsewhere = true;
  await rest();
  happens('go');
  expect([topic.value, useSettings().values.seenTips]).toEqual(['deposit', []]);

  attention.elsewhere = false;
  await vi.advanceTimersByTimeAsync(7000);
  expect([topic.value, useSettings().values.seenTips]).toEqual(['deposit', ['deposit']]);
  happens('go');
  expect(topic.value).toBe('go');
});
