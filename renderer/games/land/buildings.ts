/** These are the outlines of a square's building at each level, in a box of 60 by 40. */
export const BUILDINGS = [
  { walls: 'M22 38V28h16v10z', roofs: 'M18 29l12-10 12 10z', windows: 'M28 38v-6h4v6z' },
  {
    walls: 'M15 38V24h30v14zM38 19v-8h4v8z',
    roofs: 'M11 25l7-11h24l7 11z',
    windows: 'M28 38v-9h5v9zM19 28h5v5h-5zM37 28h5v5h-5z',
  },
  {
    walls: 'M9 38V25h12v13zM21 38V15h28v23z',
    roofs: 'M6 26l4-7h11v7zM18 16L35 4l17 12z',
    windows: 'M32 38v-9h6v9zM25 19h5v5h-5zM33 19h4v5h-4zM40 19h5v5h-5zM25 28h4v5h-4zM41 28h4v5h-4zM12 29h5v5h-5z',
  },
  {
    walls: 'M4 38V15h12v23zM44 38V15h12v23zM16 38V21h28v17zM22 38V11h16v27z',
    roofs: 'M2 16l8-11 8 11zM42 16l8-11 8 11zM19 12L30 0l11 12z',
    windows: 'M26 38v-7a4 4 0 0 1 8 0v7zM27 15h6v7h-6zM8 20h4v5H8zM8 29h4v5H8zM48 20h4v5h-4zM48 29h4v5h-4z',
  },
];
