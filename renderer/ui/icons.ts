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
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  save: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  open: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0',
  undo: 'M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 3',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  info: 'M12 3a9 9 0 1 0 .01 0M12 11v5M12 8v.1',
  book: 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14',
  keyboard: 'M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8',
  check: 'M5 13l4.5 4.5L19 7',
} as const;

export type IconName = keyof typeof ICONS;
