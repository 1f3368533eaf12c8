// These helpers accept the warning that appears when a player first asks the coach in a game that counts.
import { expect } from '@playwright/test';
import { button } from './player.ts';

const acceptCost = (page) => button(page.getByRole('dialog'), 'Ask the coach').click();

export async function takeFirstHint(page) {
  await page.keyboard.press('h');
  await acceptCost(page);
}

export async function switchOnFirst(page, name) {
  await page.getByRole('switch', { name }).click();
  await acceptCost(page);
  await expect(page.getByRole('switch', { name })).toBeChecked();
}

export const helpIn = (app, gameId = app.gameId) =>
  app.query('SELECT helped_from AS step FROM accounts WHERE game_id = ? ORDER BY seat', gameId).map(({ step }) => step);
