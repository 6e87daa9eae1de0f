// Where each card of a hand goes. Cards overlap in rows, at the largest size at which every one
// still shows its corner and can be tapped. Cards of a rank stay in one row where that costs nothing.

const SMALLEST_TARGET = { width: 24, height: 44 };
const CARD = { narrowest: 44, widest: 108, aspect: 1.4 };
/** The share of a card's width that shows, across and down, when others overlap it. */
const SHOWING = { least: 0.4, most: 0.62, down: 0.66 };
const CARDS_ACROSS = 4.8;
const GROUP_GAP = 0.08;
/** Headroom for a picked card to rise into. */
const LIFT = 0.2;
/** How far down a card its corner reaches, in widths. A plain card's corner is larger. */
const CORNER = { full: 0.54, plain: 0.8 };
export const PLAIN_BELOW_PX = 56;
/** A hand that fits one row is held in a fan: how far its ends lean, in degrees, and droop. */
const FAN = { lean: 5, droop: 0.13, fullAt: 10, margin: 0.14 };

export const TRAY_PX = 46;
export const TILE_GAP_PX = 4;
const LARGEST_TILE = { width: 104, height: 84 };
/** Another row takes its height from the table, so it must make the tiles this much larger. */
const WORTH_A_ROW = 1.1;

export interface Space {
  width: number;
  height: number;
}

/** The part of a card that is left showing. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
  row: number;
  lean: number;
  /** How far it rises when picked: never over the corner of a card in the row above. */
  lift: number;
}

export interface HandLayout {
  cardWidth: number;
  height: number;
  spots: Spot[];
}

/** Fill rows of `capacity`, breaking only between ranks. */
function breakByRank(ranks: string[], capacity: number): string[][] {
  const rows: string[][] = [];
  for (const rank of new Set(ranks)) {
    const group = ranks.filter((each) => each === rank);
    const row = rows.at(-1);
    if (row && row.length + group.length <= capacity) row.push(...group);
    else rows.push(group);
  }
  return rows;
}

function intoRows(ranks: string[], rowCount: number, capacity: number): string[][] {
  const even = Math.ceil(ranks.length / rowCount);
  for (let length = even; length <= capacity; length++) {
    const rows = breakByRank(ranks, length);
    if (rows.length <= rowCount && rows.every((row) => row.length <= capacity)) return rows;
  }
  return Array.from({ length: rowCount }, (_, row) => ranks.slice(row * even, (row + 1) * even));
}

/** The left edge of each card, with a small gap between ranks if there is space. */
function spreadRow(row: string[], width: number, cardWidth: number, step: number): number[] {
  const breaks = new Set(row).size - 1;
  const spare = width - cardWidth - step * (row.length - 1);
  const gap = breaks ? Math.min(cardWidth * GROUP_GAP, spare / breaks) : 0;
  let x = (spare - gap * breaks) / 2 - step;
  return row.map((rank, index) => {
    x += step + (index > 0 && rank !== row[index - 1] ? gap : 0);
    return x;
  });
}

function inRows(ranks: string[], width: number, cardWidth: number): HandLayout {
  const cardHeight = cardWidth * CARD.aspect;
  const leastStep = Math.max(SMALLEST_TARGET.width, cardWidth * SHOWING.least);
  const rowStep = Math.max(SMALLEST_TARGET.height, cardWidth * SHOWING.down);
  const capacity = Math.max(1, Math.floor((width - cardWidth) / leastStep) + 1);
  const rows = intoRows(ranks, Math.max(1, Math.ceil(ranks.length / capacity)), capacity);
  const longest = Math.max(...rows.map((row) => row.length));
  const roomyStep = (width - cardWidth) / Math.max(1, longest - 0.5);
  const step = Math.max(leastStep, Math.min(cardWidth * SHOWING.most, roomyStep));
  const top = cardWidth * LIFT;
  const corner = cardWidth * (cardWidth < PLAIN_BELOW_PX ? CORNER.plain : CORNER.full);

  const spots = rows.flatMap((row, rowIndex) =>
    spreadRow(row, width, cardWidth, step).map((x, index, edges) => ({
      x,
      y: top + rowIndex * rowStep,
      width: (edges[index + 1] ?? x + cardWidth) - x,
      height: rowIndex === rows.length - 1 ? cardHeight : rowStep,
      row: rowIndex,
      lean: 0,
      lift: rowIndex === 0 ? top : Math.min(top, rowStep - corner),
    })),
  );
  return { cardWidth, spots, height: top + Math.max(0, rows.length - 1) * rowStep + cardHeight };
}

/** The cards in a fan, if they fit one row with room at each end to lean into. */
function fanned(ranks: string[], width: number, cardWidth: number): HandLayout | null {
  const margin = cardWidth * FAN.margin;
  const { height, spots } = inRows(ranks, width - 2 * margin, cardWidth);
  if (spots.some(({ row }) => row > 0)) return null;
  const middle = (spots.length - 1) / 2;
  const droop = cardWidth * FAN.droop;
  return {
    cardWidth,
    height: height + droop,
    spots: spots.map((spot, index) => {
      const out = (index - middle) / Math.max(middle, FAN.fullAt / 2);
      return { ...spot, x: spot.x + margin, y: spot.y + out * out * droop, lean: out * FAN.lean };
    }),
  };
}

/** Lay out cards of these `ranks`, in order; null if they cannot fit, and must be tiles. */
export function layOut(ranks: string[], width: number, height: number): HandLayout | null {
  const ideal = Math.max(CARD.narrowest, Math.min(CARD.widest, Math.floor(width / CARDS_ACROSS)));
  for (let cardWidth = ideal; cardWidth >= CARD.narrowest; cardWidth--) {
    const layout = fanned(ranks, width, cardWidth) ?? inRows(ranks, width, cardWidth);
    if (layout.height <= height) return layout;
  }
  return null;
}

/** The grid in which `count` tiles are largest under the tray. Tiles are never too low to tap. */
export function tileSize(count: number, space: Space): Space & { columns: number } {
  const grids = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const rows = index + 1;
    const columns = Math.max(1, Math.ceil(count / rows));
    const width = Math.min(LARGEST_TILE.width, (space.width + TILE_GAP_PX) / columns - TILE_GAP_PX);
    const height = Math.min(LARGEST_TILE.height, (space.height - TRAY_PX) / rows - TILE_GAP_PX);
    return { columns, width: Math.floor(width), height: Math.floor(height) };
  });
  const size = ({ width, height }: Space) =>
    height < SMALLEST_TARGET.height ? 0 : Math.min(width, height);
  const best = grids.reduce((a, b) => (size(b) > WORTH_A_ROW * size(a) ? b : a));
  return { ...best, height: Math.max(best.height, SMALLEST_TARGET.height) };
}
