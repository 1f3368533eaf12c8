import { expectNoViolations } from './axe.ts';
import { addProfile, atRest, button, giveSeat, heard, link, press, signIn, startGame } from './player.ts';
import { SHAREABLE, sitDown } from './sit-down.ts';
import { expect, test } from './test.ts';

test('a family takes back a move, and the game counts in the household’s results', async ({ app, page }) => {
  await signIn(page);
  await addProfile(app, 'Bo');
  await app.call('settings.change', { speed: 'instant' });
  await page.reload();
  const friendly = page.getByRole('switch', { name: /^Friendly game/ });
  await startGame(page, 'Quayside', {
    async prepare() {
      await expect(friendly).toHaveCount(0);
      await giveSeat(page, 2, 'Bo');
      await expect(friendly).toBeChecked();
    },
  });
  await atRest(page);
  const before = app.steps();
  await expect(button(page, 'Take back')).toBeDisabled();
  await page.keyboard.press('ArrowRight');
  await press(page, 'Enter');
  await page.keyboard.press('u');
  await expect.poll(() => heard(page)).toMatch(/Mei.?’s move is taken back/);
  expect([app.steps(), (await atRest(page)).revision]).toEqual([before, before.length]);
  await page.keyboard.press('h');
  await page.getByRole('list', { name: 'Options' }).waitFor();

  await app.playOut();
  await expect(page.locator('.result')).toContainText('With a take-back, this game sets no record.');
  await link(page, 'Leave table').click();
  await link(page, 'History').click();
  await expect(page.getByRole('list', { name: 'History' })).toContainText(/Friendly.*1 take-back/);
  await link(page, 'Profiles').click();
  await expect(page.getByRole('heading', { name: /leads .* by 1 to 0/ })).toBeAttached();
  await expectNoViolations(page);
});

test('three at Angler switch off the cover, and get the Octopus’s card as a hint', async ({ app }) => {
  const page = await sitDown(app, 'angler', { rivals: ['Bo', 'Gran'], speed: 'instant' });
  expect((await atRest(page)).next).toBe('uncover');
  await page.getByRole('switch', { name: 'Cover between turns' }).uncheck();
  await expect.poll(async () => (await atRest(page)).next).toBe('choice');
  await page.keyboard.press('h');
  await expect.poll(() => heard(page)).toContain('The Octopus says: Play the');
  await expectNoViolations(page);
  await page.keyboard.press('ArrowRight');
  expect((await press(page, 'Enter')).next).toBe('choice');
  await expect(page.locator('aside')).not.toContainText('Octopus');
});

test('a challenge is sent from the result, and its reply tells the sender who did better', async ({ app }) => {
  const page = await sitDown(app, 'angler', { dice: SHAREABLE });
  async function copy(name) {
    await button(page, name).click();
    await page.getByText('A message with the code is copied').waitFor();
    return app.inMain(({ clipboard }) => clipboard.readText());
  }
  async function paste(profileId, message) {
    await app.call('settings.change', { profileId });
    await link(page, 'Leave table').click();
    await page.reload();
    await button(page, 'Enter a challenge').click();
    await page.getByLabel('Code').fill(message);
  }
  await app.playOut();
  const message = await copy('Challenge');
  expect(message).toMatch(/^Hook & Dice · Angler · against Crab\nI (won|lost) with \d+ cards?\. Can you .+\n[\w-]+$/);

  await paste((await app.call('profiles.create', { name: 'Bo', gender: null, colour: 'sky' })).id, message);
  await button(page, 'Play the challenge').click();
  await atRest(page);
  await app.playOut();
  await page.getByRole('heading', { name: 'Bo ties with the challenger' }).waitFor();
  const reply = await copy('Reply');
  expect(reply).toMatch(/\nI took your challenge, and we tied\. I (\w+ with \d+ cards?)\. You \1\.\n/);

  await paste(1, reply);
  await expect(page.getByRole('dialog')).toContainText(/Mei.? has played this game, and it is a tie\./);
});
