import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import type { MemberShown, RoomShown, SeatRequest } from "../../protocol";
import { withRules } from "../setup/rules";
import { hostNews, peopleNews } from "./news";
import { findsTableFull } from "./room-props";
import { couldBe, whoCanAllow } from "./seat-requests";

const member = (id: number, name: string, changes: Partial<MemberShown> = {}): MemberShown => ({
  id,
  name,
  here: true,
  sitting: true,
  covered: false,
  cover_in: null,
  asks_for: null,
  wins: 0,
  dealt_in: false,
  moves: 0,
  ready: false,
  helped: false,
  ...changes,
});

const [ann, ben, cy] = [member(0, "Ann"), member(1, "Ben"), member(2, "Cy")];

/** Ann hosts, and this device is the last of the members. */
const room = (members: MemberShown[], changes: Partial<RoomShown> = {}): RoomShown => ({
  kind: "room",
  setup: catalog.first_setups.online,
  you: members.at(-1)?.id ?? 0,
  host: 0,
  host_in: null,
  members,
  next_seats: [],
  games: 0,
  scores: [],
  reactions: [],
  seating: null,
  locked: false,
  requests: [],
  screens: [],
  pause: null,
  ...changes,
});

test("a newcomer who takes a leaver's name is news twice", () => {
  expect(peopleNews(room([ann, ben, cy]), room([ann, member(3, "Ben"), cy]))).toEqual([
    "Ben has joined.",
    "Ben has left.",
  ]);
});

test("a seat that moves is news, and its asker has not left", () => {
  const before = room([ann, ben, member(3, "Ben 2", { asks_for: 1 }), cy]);
  expect(peopleNews(before, room([ann, { ...ben, moves: 1 }, cy]))).toEqual([
    "Ben’s seat has moved to another browser.",
  ]);
});

test("guests are told what the host changes, and the host is not", () => {
  const before = room([ann, ben]);
  const setup = withRules(before.setup, { packs: 2 });
  const after = room([ann, ben], { setup, locked: true });
  expect(hostNews(before, after)).toEqual(["The room is locked.", "New rules: 2 packs."]);
  expect(hostNews(before, { ...after, you: 0 })).toEqual([]);
});

test("a seat is offered only to someone who came later and has not played as themselves", () => {
  const played = { ...cy, dealt_in: true };
  expect(couldBe(room([ann, ben, cy]), ben, false)).toBe(true);
  expect(couldBe(room([ann, cy, ben]), cy, false)).toBe(false);
  expect(couldBe(room([ann, ben, played]), ben, false)).toBe(false);
  const twin = room([ann, ben, { ...played, name: "ben 2" }]);
  expect([couldBe(twin, ben, false), couldBe(twin, ben, true)]).toEqual([true, false]);
});

test("a request says whom it still needs", () => {
  const wait = { left_ms: 1, total_ms: 1, running: true };
  const needs = (changes: Partial<SeatRequest>) =>
    whoCanAllow(room([ann, ben, cy]), {
      ...{ asker: 2, owner: 1, needs_host: true, needs_second: true, approvers: [], wait },
      at_next_deal: false,
      ...changes,
    });
  expect(needs({})).toBe("the host and another player");
  expect(needs({ owner: 0, needs_host: false })).toBe("a player");
  expect(needs({ needs_host: false, needs_second: false })).toBe("");
});

test("the table is full only for someone who is here and wants a seat", () => {
  const full = (changes: Partial<MemberShown>) => findsTableFull(room([{ ...cy, ...changes }]), 2);
  expect([{}, { sitting: false }, { asks_for: 1 }].map(full)).toEqual([true, false, false]);
});
