import { expect, test } from "vitest";
import { presetsOfRegion } from "./regions";

test.each([
  [["fr"], ["menteur"]],
  [
    ["es-AR", "es"],
    ["desconfio", "mentiroso"],
  ],
  [["zh-Hans"], ["fujian", "bluff"]],
  [
    ["hi", "en-IN", "en-US"],
    ["indian-bluff", "classic"],
  ],
  [["en-US@posix", "ja"], ["pagat"]],
  [["pt-BR"], []],
])("a browser set to %j is offered %j", (languages, keys) => {
  expect(presetsOfRegion(languages).map(({ key }) => key)).toEqual(keys);
});
