import * as z from 'zod/mini';
import { wholeNumber } from '../../engine/core/schemas.ts';

const SMALLEST = { width: 960, height: 640 };
const USUAL = { width: 1280, height: 800 };
/** At least this much of the title bar must be on a screen, so that the player can drag the window. */
const GRIP = { width: 120, height: 24 };

export const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: wholeNumber(1), height: wholeNumber(1) }),
  maximized: z.boolean(),
  fullScreen: z.optional(z.boolean()),
});
export type Placement = z.infer<typeof placementSchema>;
type Bounds = Placement['bounds'];

function holdsTitleBar(area: Bounds, { x, y, width }: Bounds): boolean {
  const visibleWidth = Math.min(x + width, area.x + area.width) - Math.max(x, area.x);
  return visibleWidth >= GRIP.width && y + GRIP.height > area.y && y + GRIP.height <= area.y + area.height;
}

type Size = Pick<Bounds, 'width' | 'height'>;

function sizeWithin(area: Size, { width, height }: Size): Size {
  return { width: Math.min(width, area.width), height: Math.min(height, area.height) };
}

/** The window's minimum size shrinks to the smallest screen, so that the window can fit on any of them. */
export function smallestSize(workAreas: Bounds[]): Size {
  return workAreas.reduce(sizeWithin, SMALLEST);
}

/** The window returns to its saved place if that still fits a screen, and is otherwise centred on a screen. */
export function placeWindow(saved: Bounds | undefined, workAreas: Bounds[]): Bounds {
  const holder = saved && workAreas.find((area) => holdsTitleBar(area, saved));
  const area = holder ?? workAreas[0];
  const { width, height } = sizeWithin(area, saved ?? USUAL);
  if (holder && width === saved.width && height === saved.height) return saved;
  return {
    x: area.x + Math.round((area.width - width) / 2),
    y: area.y + Math.round((area.height - height) / 2),
    width,
    height,
  };
}
