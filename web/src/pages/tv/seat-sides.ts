// Where the seats go on a big screen: clockwise up the left, along the top and down the right. The
// near side is left open, for the words and for the people who are watching.

export function seatSides(players: number): Record<"left" | "top" | "right", number[]> {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const side = players >= 9 ? 3 : players >= 4 ? 2 : 1;
  return {
    left: seats.slice(0, side),
    top: seats.slice(side, -side),
    right: seats.slice(-side),
  };
}
