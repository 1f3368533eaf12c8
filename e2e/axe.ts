import { expect } from '@playwright/test';
import axe from 'axe-core';
import { sized } from '../engine/testing.ts';

export async function expectNoViolations(page, screen = page.url(), runOnly = undefined) {
  // Loading axe takes as long as running a check, so axe is loaded only once for each page.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // Text that is still fading in has too little contrast.
  await page.evaluate(() => {
    const finite = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
    return Promise.allSettled(finite.map(({ finished }) => finished));
  });
  const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, {
    resultTypes: ['violations'],
    runOnly,
  });
  expect
    .soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html.slice(0, 120)}`)))
    .toEqual([]);
}

/** A theme changes only colours, so the quick run checks the dark one for contrast alone. */
export async function expectNoViolationsInEitherTheme(page, screen = page.url()) {
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoViolations(page, `${screen}, dark`, sized(['color-contrast'], undefined));
  await page.emulateMedia({ colorScheme: 'light' });
  await expectNoViolations(page, screen);
}
