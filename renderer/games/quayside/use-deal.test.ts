import { expect, test, vi } from 'vitest';
import { effectScope, nextTick } from 'vue';
import { table } from '../../../engine/games/quayside/testing.ts';
import { useStage } from '../../table/stage.ts';
import { openPage } from '../../table/testing.ts';
import { quaysideEffects } from './effects.ts';
import { useDeal } from './use-deal.ts';

// The attention store watches the document, and these tests have none.
vi.mock('../../app/attention.ts', () => ({ useAttention: () => ({ elsewhere: false }) }));

/** Shows Mei's move to the middle of a rival's street of three, up to the moment that she lands. */
async function landInStreet(buyOuts) {
  openPage();
  const stage = useStage();
  const game = table('+bbb', [2, 2, 2, 2], { buyOuts });
  stage.ui = { effectsOf: quaysideEffects };
  stage.cutTo(game.view());
  const { deal, shown } = effectScope().run(() => useDeal(() => stage.view));
  const frames = [];
  game.apply({ kind: 'take', face: 2 }, (event) => frames.push({ event, view: game.view() }));
  void stage.play(frames);
  await nextTick();
  await vi.advanceTimersByTimeAsync(stage.motion.duration);
  return { stage, deal, shown, lengths: () => shown.value.streets.map(({ length }) => length) };
}

test('in a buy-out, the street breaks only once the coins have crossed', async () => {
  const { deal, lengths } = await landInStreet(true);
  expect(deal.value).toMatchObject({ seat: 0, owner: 1, toll: 3, changesHands: true });
  expect(lengths()).toEqual([3]);
  await vi.advanceTimersByTimeAsync(deal.value.payingMs);
  expect([deal.value.changesHands, lengths()]).toEqual([true, [1, 1, 1]]);
});

test('a hurried buy-out shows its outcome at once', async () => {
  const { stage, deal, lengths } = await landInStreet(true);
  stage.hurry();
  await nextTick();
  expect([deal.value, lengths()]).toEqual([undefined, [1, 1, 1]]);
});

test('a plain toll holds nothing back', async () => {
  const { deal, shown } = await landInStreet(false);
  expect([deal.value.toll, deal.value.changesHands, shown.value.coins]).toEqual([3, false, [7, 13]]);
});
