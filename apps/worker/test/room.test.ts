import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { CLAIM_LIFETIME_MS, createRoom } from "../src/memory/room.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const open = (turns) => createRoom({ capacityBytes: 10, shareBytes: 6, turns }, () => Date.now());
const always = () => true;

it("holds each owner to a share and all to the capacity, until a claim is released", () => {
  const room = open(false);
  const first = room.claim("a");
  expect([first.tryTake(6), room.claim("a").tryTake(1)]).toEqual([true, false]);
  expect([room.claim("b").tryTake(5), room.claim("b").tryTake(4)]).toEqual([false, true]);
  first.release();
  expect(room.claim("c").tryTake(6)).toBe(true);
});

it("lets one claim at a time grow without bound, and leaves the room to the others", () => {
  const room = open(true);
  const [large, other] = [room.claim("a"), room.claim("b")];
  expect([large.tryTake(6), large.tryTake(100), large.tryTake(100)]).toEqual([true, true, true]);
  expect([other.tryTake(6), other.tryTake(1)]).toEqual([true, false]);
});

it("passes the turn from owner to owner, however many claims one has waiting", async () => {
  const room = open(true);
  const order = [];
  const work = ["a", "a", "a", "b", "b", "c"].map(async (owner) => {
    const claim = room.claim(owner);
    await claim.take(100, always);
    order.push(owner);
    await new Promise((done) => setTimeout(done, 1000));
    claim.release();
  });
  await vi.runAllTimersAsync();
  await Promise.all(work);
  expect(order.join("")).toBe("abcaba");
});

it("keeps no place for a waiter that gave up", async () => {
  const room = open(true);
  const holder = room.claim("a");
  holder.tryTake(100);
  const end = Date.now() + 100;
  const waiting = room.claim("b").take(100, () => Date.now() < end);
  await vi.runAllTimersAsync();
  holder.release();
  expect([await waiting, room.claim("c").tryTake(100)]).toEqual([false, true]);
});

it("recovers the turn and the places of requests that were cancelled", () => {
  const room = open(true);
  room.claim("a").tryTake(100);
  room.claim("b").take(100, always);
  vi.clearAllTimers();
  expect(room.claim("c").tryTake(100)).toBe(false);
  vi.advanceTimersByTime(CLAIM_LIFETIME_MS);
  expect(room.claim("c").tryTake(100)).toBe(true);
});
