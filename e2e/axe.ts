import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Electron cannot open the extra page that axe's newer mode wants. */
export async function expectNoViolations(page, screen = page.url()) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect
    .soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html.slice(0, 120)}`)))
    .toEqual([]);
}
