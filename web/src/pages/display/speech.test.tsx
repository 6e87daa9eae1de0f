import { render } from "preact";
import { act } from "preact/test-utils";
import { beforeEach, expect, test, vi } from "vitest";
import { catalog } from "../../backend/catalog";
import { muted, spokenClaims } from "../../game/saved/preferences";
import { SpokenClaims } from "../../game/speech/SpokenClaims";
import { localVoice } from "../../game/speech/voice";
import type { RevealStage } from "../../game/state/reveal-stages";
import type { TableState } from "../../game/state/table-state";
import type { Line } from "../../protocol";
import { claim, game, hand, reveal, seating } from "../../test-support";
import { DisplaySettings } from "./DisplaySettings";

/** A browser's speech, which never gets to the end of the first utterance in its queue. */
const device = vi.hoisted(() => {
  const device = { voices: [] as object[], queue: [] as string[], said: [] as string[] };
  class Synthesis extends EventTarget {
    getVoices = () => [...device.voices];
    cancel = () => device.queue.splice(0);
    speak({ text }: { text: string }) {
      device.queue.push(text);
      device.said.push(text);
    }
    get pending() {
      return device.queue.length > 1;
    }
  }
  class Utterance {
    text: string;
    constructor(text: string) {
      this.text = text;
    }
  }
  vi.stubGlobal("speechSynthesis", new Synthesis());
  vi.stubGlobal("SpeechSynthesisUtterance", Utterance);
  return device;
});

function install(...voices: [lang: string, localService: boolean][]) {
  device.voices = voices.map(([lang, localService]) => ({ lang, localService, default: false }));
  act(() => void speechSynthesis.dispatchEvent(new Event("voiceschanged")));
}

/** A device with these seats. Gives ways to send it new lines and to move its reveal on. */
function atTable(mine: number[], stage: RevealStage | null = null) {
  const listeners = new Set<(lines: Line[]) => void>();
  const onLines = (listener: (lines: Line[]) => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const table = {
    connection: { onLines },
    room: { setup: catalog.first_setups.computer },
    seating: seating({ mine }),
    game: game({ hand: mine.length ? hand("7S 7H KD") : null, reveal: stage && reveal() }),
  } as unknown as TableState;
  const page = document.createElement("div");
  const show = (revealStage: RevealStage | null) =>
    act(() => render(<SpokenClaims table={{ ...table, revealStage }} />, page));
  show(stage);
  const tell = (...lines: Line[]) => {
    for (const listener of listeners) listener(lines);
  };
  return { show, tell };
}

beforeEach(() => {
  install(["en-GB", true]);
  Object.assign(device, { queue: [], said: [] });
  spokenClaims.value = true;
  muted.value = false;
});

test.each([[[]], [[0]], [[1]], [[0, 1]]])("seats %j hear only what a watcher does", (mine) => {
  const { show, tell } = atTable(mine);
  tell(claim({ seat: 0, rank: "K", count: 1 }));
  tell(claim({ last: true }));
  tell(reveal({ by: 0, player: 1, taker: 1, pile: 3, bluff: true, lives_left: null }));
  show("turning");
  expect(device.said).toEqual(["Ann: one king", "Purple: 2 sevens. Last cards", "Ann: Cheat!"]);
  show("verdict");
  show("sweep");
  expect(device.said.slice(3)).toEqual(["A bluff. Purple takes 3 cards"]);
});

test("a page that opens in mid-reveal repeats nothing", () => {
  atTable([0], "turning").show("verdict");
  expect(device.said).toEqual([]);
});

test("a slow voice is never more than one claim behind, and a call or a mute interrupts it", () => {
  const { tell } = atTable([0]);
  for (let count = 1; count < 10; count++) {
    tell(claim({ count }));
    expect(device.queue.length).toBeLessThanOrEqual(2);
  }
  tell(reveal({ by: 2 }));
  expect(device.queue).toEqual(["Green: Cheat!"]);
  muted.value = true;
  tell(claim());
  expect(device.queue).toEqual([]);
});

test("the switch waits for a voice of the page's language that is on the device", () => {
  install(["en-GB", false], ["de-DE", true]);
  const page = document.createElement("div");
  act(() => render(<DisplaySettings />, page));
  atTable([0]).tell(claim());
  expect(device.said).toEqual([]);
  expect(page.textContent).toContain("no English voice");
  expect(page.querySelector("input:disabled")).not.toBeNull();

  install(["en-US", true], ["en_GB", true]);
  expect(localVoice.value?.lang).toBe("en_GB");
  expect(page.querySelector("input:disabled")).toBeNull();
});
