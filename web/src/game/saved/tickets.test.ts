import { afterEach, expect, test } from "vitest";
import { message, say } from "../../text";
import { forgetTicket, keepTicket, pinTicketToTab, ticketFor, tickets, tidyCode } from "./tickets";

const ticket = (code: string) => ({ code, token: `token-${code}` });
const codes = () => tickets.value.map(({ code }) => code);

afterEach(() => {
  tickets.value = [];
  history.replaceState(null, "");
});

test("no number of newer tables pushes out an unfinished game, or the last room", () => {
  keepTicket(ticket("room"), "room", "3 people");
  for (let table = 0; table < 50; table++) {
    keepTicket(ticket(`unfinished ${table}`), "local", "3 cards to go");
    keepTicket(ticket(`finished ${table}`), "local");
  }
  expect(codes().filter((code) => code.startsWith("unfinished"))).toHaveLength(50);
  expect(codes()).toContain("room");
});

test("the 20 finished tables last used are kept, newest first, each once", () => {
  for (let table = 0; table < 25; table++) keepTicket(ticket(`${table}`), "local");
  keepTicket(ticket("10"), "local", "3 cards to go");
  expect(codes().slice(0, 2)).toEqual(["10", "24"]);
  expect(new Set(codes()).size).toBe(20);
  expect(ticketFor("4")).toBeUndefined();
});

test("a summary is read back from storage as a message, or as an earlier release's words", () => {
  keepTicket(ticket("old"), "local", "3 cards to go");
  keepTicket(ticket("new"), "local", message("standing-cards", { count: 1 }));
  dispatchEvent(new StorageEvent("storage", { key: "cheat.tickets.2" }));
  expect(tickets.value.map(({ standing }) => say(standing))).toEqual([
    "1 card to go",
    "3 cards to go",
  ]);
});

test("a ticket pinned to the tab is found without storage, until it is forgotten", () => {
  pinTicketToTab(ticket("A"));
  expect(ticketFor("A")).toEqual(ticket("A"));
  forgetTicket(ticket("A"));
  expect(ticketFor("A")).toBeUndefined();
});

test("forgetting an old ticket leaves a newer one for the same table", () => {
  keepTicket({ code: "A", token: "newer" }, "room");
  forgetTicket(ticket("A"));
  expect(ticketFor("A")?.token).toBe("newer");
});

test.each(["cdfhjk", " cdf - HJK ", "CDF%20HJK", "https://cards.example/t/cdfhjk?from=chat#key=1"])(
  "%j is read as a code",
  (typed) => expect(tidyCode(typed)).toBe("CDFHJK"),
);
