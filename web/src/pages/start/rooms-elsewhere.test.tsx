import { render } from "preact";
import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import { languageChoice } from "../../game/saved/preferences";
import { mode } from "../setup/choices";
import { withRules } from "../setup/rules";
import { InsteadOfRoom } from "./RoomsElsewhere";

const links = () => [...document.querySelectorAll("a")].map(({ href }) => href);

test("Online leads to the server that hosts rooms, with the chosen rules", () => {
  const setup = withRules(catalog.first_setups.online, { sequence: "down" });
  render(<InsteadOfRoom server="https://rooms.example" setup={setup} />, document.body);
  expect(links()).toEqual([
    "https://rooms.example/now/classic",
    "https://rooms.example/?sequence=down&mode=online",
  ]);
});

test("Play now is for Lives when that is chosen", () => {
  const setup = withRules(catalog.first_setups.online, { lives: 3 });
  render(<InsteadOfRoom server="https://rooms.example" setup={setup} />, document.body);
  expect(links()[0]).toBe("https://rooms.example/now/lives");
});

test("a language that was chosen here goes along", () => {
  languageChoice.value = "de";
  const setup = catalog.first_setups.online;
  render(<InsteadOfRoom server="https://rooms.example" setup={setup} />, document.body);
  expect(links()).toEqual([
    "https://rooms.example/now/classic?lang=de",
    "https://rooms.example/?mode=online&lang=de",
  ]);
  languageChoice.value = "";
});

test("with no server, Online offers to share this device", () => {
  mode.value = "online";
  render(<InsteadOfRoom server={null} setup={catalog.first_setups.online} />, document.body);
  document.querySelector("button")?.click();
  expect(mode.value).toBe("device");
});
