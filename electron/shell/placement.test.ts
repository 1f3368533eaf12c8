import { expect, test } from 'vitest';
import { placeWindow, smallestSize } from './placement.ts';

const laptop = { x: 0, y: 30, width: 1400, height: 870 };
const monitor = { x: 1400, y: 0, width: 2560, height: 1440 };
const onMonitor = { x: 1500, y: 100, width: 2000, height: 700 };

test('the window goes back to its monitor', () => {
  expect(placeWindow(onMonitor, [laptop, monitor])).toEqual(onMonitor);
});

test('if that monitor is gone, it fits on the first screen', () => {
  expect(placeWindow(onMonitor, [laptop])).toEqual({ x: 0, y: 115, width: 1400, height: 700 });
});

test('on 1366 × 768 at 150%, a new window and one saved at 100% both fit', () => {
  const scaled = { x: 0, y: 0, width: 911, height: 472 };
  expect(smallestSize([monitor, scaled])).toEqual({ width: 911, height: 472 });
  expect(placeWindow(undefined, [scaled])).toEqual(scaled);
  expect(placeWindow({ x: 40, y: 0, width: 1280, height: 720 }, [scaled])).toEqual(scaled);
});

test('a window whose title bar is out of reach is brought back', () => {
  expect(placeWindow({ x: 0, y: -300, width: 1000, height: 700 }, [laptop])).toMatchObject({ x: 200, y: 115 });
});
