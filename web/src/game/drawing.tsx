// The colours and helpers that the faces and the Spanish pack are drawn with.

/** A filled shape with an ink outline, unless it names another `stroke`. */
export type Part = readonly [fill: string, outline: string, stroke?: string, width?: number];

export const INK = "#232638";
export const GOLD = "#e9b23c";
export const WHITE = "#fffdf6";
export const RED = "#c9242f";
export const BLUE = "#27457f";
export const GREEN = "#1f8048";
export const SEAT = "currentColor";

export const dot = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export const line = (outline: string, width?: number, colour = INK): Part => [
  "none",
  outline,
  colour,
  width,
];

/** A shape with no outline. */
export const patch = (fill: string, outline: string): Part => [fill, outline, "none"];

export const draw = (parts: Part[]) =>
  parts.map(([fill, outline, stroke, width]) => (
    <path key={outline} d={outline} fill={fill} stroke={stroke} stroke-width={width} />
  ));
