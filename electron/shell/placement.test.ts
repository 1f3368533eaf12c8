import { expect, test } from 'vitest';
import { placeWindow } from './placement.ts';

const laptop = { x: 0, y: 30, width: 1400, height: 870 };
const monitor = { x: 1400, y: 0, width: 2560, height: 1440 };
const onMonitor = { x: 1500, y: 100, width: 2000, height: 700 };

test('the window goes back to its monitor', () => {
  expect(placeWindow(onMonitor, [laptop, monitor])).toEqual(onMonitor);
});

test('if that monitor is gone, it fits on the first screen', () => {
  expect(placeWindow(onMonitor, [laptop])).toEqual({ x: 0, y: 115, width: 1400, height: 700 });
});

test('a window whose title bar is out of reach is brought back', () => {
  expect(placeWindow({ x: 0, y: -300, width: 1000, height: 700 }, [laptop])).toMatchObject({ x: 200, y: 115 });
});
