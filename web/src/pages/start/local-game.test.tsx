import { render } from "preact";
import { beforeEach, expect, test, vi } from "vitest";
import { catalog } from "../../backend/catalog";
import { games } from "../../game/saved/games";
import { keptGame } from "../../test-support";
import { t } from "../../text";
import { changeLanguage } from "../../text/language";
import { LocalGame } from "./LocalGame";

const onPlay = vi.fn();

function offered(...languages: string[]) {
  vi.spyOn(navigator, "languages", "get").mockReturnValue(languages);
  const page = document.createElement("div");
  render(<LocalGame setup={catalog.first_setups.computer} onPlay={onPlay} />, page);
  return page.querySelector("button");
}

beforeEach(() => {
  games.value = [];
});

test("someone new is offered their country's game, at the seats that are chosen", () => {
  const offer = offered("fr-FR", "en-US");
  expect(offer?.textContent).toBe("Play Menteur");
  offer?.click();
  const { seats } = catalog.first_setups.computer;
  expect(onPlay.mock.lastCall).toMatchObject([{ rules: { claims: "suit", players: 3 }, seats }]);
});

test("there is no offer where the classic game is played, or after a first game", () => {
  expect(offered("en-GB")).toBeNull();
  games.value = [keptGame()];
  expect(offered("fr-FR")).toBeNull();
});

test.each(["fr-FR", "es-ES", "ja-JP", "ru-RU", "zh-CN", "hi-IN"])(
  "in %s it is named in the language's own letters, and not as the app is",
  async (tag) => {
    await changeLanguage(tag.slice(0, 2));
    const offer = offered(tag)?.textContent;
    expect(offer).not.toBe(t("start-local-game", { game: t("app-name") }));
    expect(/[a-z]/i.test(offer ?? "a")).toBe(/[a-z]/i.test(t("app-name")));
    await changeLanguage("en");
  },
);
