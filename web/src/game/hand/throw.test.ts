import { expect, test } from "vitest";
import { lands } from "./throw";

const PILE = { x: 0, y: -300 };

test.each([
  ["a slow drag to the pile", "0,0,0 0,-280,900 0,-280,1500", true],
  ["a slow drag that stops short", "0,0,0 0,-140,900 0,-150,990", false],
  ["a flick at the pile", "0,0,0 5,-40,30 10,-90,60", true],
  ["a flick that is held still before it is let go", "0,0,0 0,-90,60 0,-90,400", false],
  ["a flick along the hand", "0,0,0 60,-20,30 140,-50,60", false],
  ["a twitch", "0,0,0 0,-30,10", false],
  ["a drag to the pile that is pulled back", "0,0,0 0,-280,500 0,-120,560", false],
])("whether cards land after %s", (_, path, landed) => {
  const samples = path.split(" ").map((sample) => {
    const [x = 0, y = 0, at = 0] = sample.split(",").map(Number);
    return { x, y, at };
  });
  expect(lands(samples, PILE)).toBe(landed);
});
