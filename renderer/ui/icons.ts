/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  play: 'M7 5l12 7-12 7z',
  pause: 'M8 5v14M16 5v14',
  skip: 'M4 6l7 6-7 6zM12 6l7 6-7 6zM21 6v12',
  flag: 'M6 21V4M6 5h12l-3 4 3 4H6',
  again: 'M19 12a7 7 0 1 1-2.5-5.4M18 3v4.5h-4.5',
  people: 'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M3 20c0-7 12-7 12 0M16 5a3 3 0 0 1 0 6M18 15c2 .7 3 2.4 3 5',
  warning: 'M12 4l9 16H3zM12 10v4M12 17v.1',
  check: 'M5 13l4.5 4.5L19 7',
} as const;

export type IconName = keyof typeof ICONS;
