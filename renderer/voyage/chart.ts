// This file is the geography of the sea chart, in a box of WIDTH by HEIGHT. The land runs on beyond that box.
import type { CoastId } from '../../engine/voyage/harbour.ts';

export type Point = [x: number, y: number];

export const [WIDTH, HEIGHT] = [1000, 410];

/** Each coast has a place for its name, and a berth for each of its harbours in order. */
// prettier-ignore
export const COAST_PLACES: Record<CoastId, { name: Point; berths: Point[] }> = {
  shallows: { name: [222, 250], berths: [[252, 56], [168, 62], [100, 108], [84, 184], [108, 260], [166, 318], [244, 346], [322, 326], [396, 358]] },
  sound: { name: [392, 188], berths: [[468, 306], [572, 344], [488, 232], [594, 250], [500, 152], [596, 164], [470, 70], [582, 76]] },
  isles: { name: [852, 168], berths: [[728, 54], [748, 140], [752, 232], [772, 328], [868, 350], [862, 256], [946, 212], [884, 78]] },
};

/** The boat lies here before the first harbour. */
const START: Point = [330, 48];

// prettier-ignore
const SHORES: Point[][] = [
  [[300, -400], [304, 4], [276, 34], [238, 28], [204, 44], [160, 36], [122, 58], [76, 92], [70, 140], [54, 186], [76, 232], [80, 280], [124, 312], [150, 350], [204, 358], [244, 380], [288, 364], [322, 356], [352, 384], [398, 392], [436, 420], [470, 800], [-900, 800], [-900, -400]],
  [[446, 290], [408, 282], [374, 256], [338, 236], [316, 196], [322, 152], [356, 128], [372, 88], [410, 64], [446, 80], [456, 118], [478, 150], [462, 188], [466, 236], [458, 264]],
  [[540, 800], [566, 430], [598, 384], [598, 338], [624, 298], [618, 250], [634, 208], [620, 162], [628, 118], [608, 80], [630, 58], [656, 84], [668, 136], [690, 194], [678, 262], [700, 326], [688, 396], [740, 800]],
  [[744, 36], [770, 14], [806, 22], [812, 46], [780, 62], [752, 60]],
  [[764, 112], [790, 98], [812, 110], [798, 132], [770, 142]],
  [[768, 214], [796, 204], [814, 226], [800, 256], [772, 250]],
  [[748, 346], [778, 350], [800, 372], [780, 398], [742, 392], [730, 366]],
  [[884, 334], [916, 318], [954, 330], [968, 368], [936, 398], [892, 386]],
  [[878, 238], [900, 250], [912, 278], [890, 290], [874, 270]],
  [[962, 190], [1000, 168], [1046, 196], [1040, 256], [996, 268], [966, 236]],
  [[900, 58], [926, 36], [964, 44], [980, 82], [952, 112], [910, 104]],
];

// prettier-ignore
export const HILLS: Point[] = [[40, 40], [82, 30], [22, 96], [20, 290], [52, 344], [104, 376], [-40, 180], [-70, 60], [398, 132], [424, 116], [402, 248], [654, 236], [652, 320], [640, 388], [928, 364], [1008, 226], [782, 42], [-60, 340]];
// prettier-ignore
export const TREES: Point[] = [[122, 26], [198, 16], [30, 150], [24, 226], [44, 246], [170, 388], [206, 396], [300, 398], [350, 160], [432, 226], [354, 218], [650, 152], [660, 186], [664, 280], [626, 352], [790, 232], [766, 378], [786, 118], [894, 272], [948, 352]];
// prettier-ignore
export const WAVES: Point[] = [[190, 108], [284, 130], [146, 226], [290, 288], [526, 26], [534, 396], [688, 22], [716, 288], [832, 30], [826, 310], [908, 146], [990, 132], [990, 300], [836, 396], [402, 26], [1060, 60], [1070, 350]];

/** Draws a smooth curve through points, with each bend steered by the points on either side. */
function curveThrough(points: Point[], isClosed: boolean): string {
  const at = (index: number): Point =>
    points[isClosed ? (index + points.length) % points.length : Math.max(0, Math.min(index, points.length - 1))];
  // A handle is never longer than a third of its own stretch, or a far neighbour would throw the curve into a loop.
  function handle(from: number, to: number): string {
    const [start, end, behind] = [at(from), at(to), at(2 * from - to)];
    const reach = Math.hypot(end[0] - start[0], end[1] - start[1]) / 3;
    const scale = Math.min(1 / 6, reach / Math.hypot(end[0] - behind[0], end[1] - behind[1]));
    return start.map((value, axis) => (value + scale * (end[axis] - behind[axis])).toFixed(1)).join(' ');
  }
  const stretches = points
    .slice(isClosed ? 0 : 1)
    .map((_, from) => `C${handle(from, from + 1)} ${handle(from + 1, from)} ${at(from + 1).join(' ')}`);
  return `M${points[0].join(' ')}${stretches.join('')}${isClosed ? 'Z' : ''}`;
}

export const LAND = SHORES.map((shore) => curveThrough(shore, true)).join('');

const BERTHS = Object.values(COAST_PLACES).flatMap(({ berths }) => berths);
/** On the way to the harbour with this number, the route goes round a cape. */
const CAPES: Partial<Record<number, Point>> = { 18: [640, 26] };

/** Returns the point on the route at which a boat waits to enter a harbour. */
export function approachTo(number: number): Point {
  if (number === 1) return START;
  const [from, to] = [BERTHS[number - 2], BERTHS[number - 1]];
  return CAPES[number] ?? [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}

export const ROUTE = curveThrough(
  BERTHS.flatMap((berth, at) => (at === 0 || at + 1 in CAPES ? [approachTo(at + 1), berth] : [berth])),
  false,
);

export const placeAt = ([x, y]: Point): { left: string; top: string } => ({
  left: `${(100 * x) / WIDTH}%`,
  top: `${(100 * y) / HEIGHT}%`,
});
