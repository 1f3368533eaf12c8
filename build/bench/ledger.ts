import { chanceStep } from '../../engine/bot.ts';
import { Chance } from '../../engine/chance.ts';
import { answer, type Prompt } from '../../engine/prompt.ts';
import { createGame, newRecord, type GameRecord } from '../../engine/record.ts';
import { formatStep, type Step } from '../../engine/step.ts';
import { report } from './measure.ts';
import { call, goTo, THE_APP, withWindow } from './windows.ts';

const TURNS = 5000;

/** A game of Casino that lasts, since whoever gets ahead bets the excess and loses it. */
function longGame(): GameRecord {
  const record = newRecord('casino', ['A', 'B'], 'long');
  const chance = new Chance('long');
  const game = createGame(record);
  const stepFor = (prompt: Prompt): Step => {
    if (prompt.kind === 'bet') return { kind: 'bet', amount: Math.max(1, prompt.balance - 6000), call: 'high' };
    if (prompt.kind === 'offer') return answer(prompt, true);
    return prompt.kind === 'roll' && !prompt.moves ? { kind: 'roll', face: 1 } : chanceStep(game, chance);
  };
  for (game.start(); game.turn < TURNS;) {
    const step = stepFor(game.prompt);
    game.apply(step);
    record.steps.push(formatStep(step));
  }
  return record;
}

export async function benchLedger(): Promise<void> {
  await withWindow(THE_APP, async ({ page }) => {
    const bytes = new TextEncoder().encode(JSON.stringify(longGame()));
    const { gameId } = await call(page, 'files.importDropped', { files: [{ name: 'long.json', bytes }] });
    await goTo(page, `/games/${gameId}`);
    const body = page.locator('[role=rowgroup]');
    await body.getByRole('row').first().waitFor();
    await body.scrollIntoViewIfNeeded();
    const { framesPerSecond, longest } = await body.evaluate(async (element) => {
      const times: number[] = [];
      while (times.length < 300) {
        times.push(await new Promise(requestAnimationFrame));
        element.scrollTop += 120;
      }
      const gaps = times.slice(1).map((time, index) => time - times[index]);
      return { framesPerSecond: (1000 * gaps.length) / (times[gaps.length] - times[0]), longest: Math.max(...gaps) };
    });
    report('scrolling the ledger of a 5,000-turn game', framesPerSecond, 'frames a second');
    report('its longest frame', longest, 'ms');
  });
}
