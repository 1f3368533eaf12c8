import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

export async function expectNoViolations(page, screen = page.url(), runOnly = undefined) {
  // Electron cannot open the extra page that axe's newer mode wants.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], runOnly })
    .analyze();
  expect
    .soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html.slice(0, 120)}`)))
    .toEqual([]);
}

/** A theme changes only colours, so the dark one is checked for contrast alone. */
export async function expectNoViolationsInEitherTheme(page, screen = page.url()) {
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoViolations(page, `${screen}, dark`, ['color-contrast']);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectNoViolations(page, screen);
}
