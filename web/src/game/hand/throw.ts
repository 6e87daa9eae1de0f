// Whether a drag that ends now has put its cards on the pile: by reaching it, or by a flick at it.

export interface Point {
  x: number;
  y: number;
}

/** Where the pointer was at a time in milliseconds. */
export type Sample = Point & { at: number };

/** Cards land once no more than this share of the way to the pile is left. */
const LANDING_SHARE = 0.4;
/** A flick's speed is taken over its last moments, and it may be up to 40° off the pile. */
const FLICK = { lastMs: 100, leastPxPerMs: 0.5, leastPx: 48, leastCosine: 0.77 };
const SLID_TAP_PX = 36;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const hasReached = (start: Point, now: Point, pile: Point) =>
  distance(now, pile) < LANDING_SHARE * distance(start, pile);

/** A tap whose finger slid a little, which a browser does not count as a click. */
export const isSlidTap = ([start, ...rest]: Point[]) =>
  start !== undefined && rest.every((point) => distance(start, point) < SLID_TAP_PX);

/** `path` is the whole drag, and ends where and when the pointer was released. */
export function lands(path: Sample[], pile: Point): boolean {
  const [start, end] = [path[0], path.at(-1)];
  if (!start || !end) return false;
  if (hasReached(start, end, pile)) return true;
  const recent = path.find(({ at }) => end.at - at <= FLICK.lastMs) ?? end;
  const moved = distance(recent, end);
  const towards =
    ((end.x - recent.x) * (pile.x - start.x) + (end.y - recent.y) * (pile.y - start.y)) /
    distance(start, pile);
  return (
    distance(start, end) >= FLICK.leastPx &&
    towards > FLICK.leastPxPerMs * (end.at - recent.at) &&
    towards > FLICK.leastCosine * moved
  );
}
