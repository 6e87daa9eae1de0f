import { expect, test } from "vitest";
import { splitAtDifference } from "./SeatName";

test.each([
  ["Alexander", ["Alexandra", "Alexis"], ["Alexand", "er"]],
  ["Alexis", ["Alexander", "Alexandra"], ["Alex", "is"]],
  ["Christopher B", ["Christopher"], ["Christopher", " B"]],
  ["Christopher", ["Christopher B"], null],
  ["Alexander", ["Anastasia", "Bo"], null],
  ["राजकुमारी", ["राजकुमार"], ["राजकुमा", "री"]],
])("%s beside %j is cut as %j", (name, others, parts) => {
  expect(splitAtDifference(name, [name, ...others])).toEqual(parts);
});
