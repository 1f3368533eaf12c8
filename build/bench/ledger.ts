import { report } from './measure.ts';
import { longGame } from './subjects.ts';
import { call, goTo, THE_APP, withWindow } from './windows.ts';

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
