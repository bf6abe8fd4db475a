// Steps that the tests of the game page share.

import { clickMove } from "./harness.js";

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const pick = (page, name) => page.getByRole("radio", { name }).check();
export const expectText = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
export const moveList = (page) => page.locator(".moves button").allTextContents();
export const gameId = (page) => new URL(page.url()).pathname.split("/")[2];

/** Waits until the move list holds exactly this many half-moves. */
export function expectPlies(page, count) {
  return page.waitForFunction((count) => document.querySelectorAll(".moves button").length === count, count);
}

/** Makes a game through the HTTP interface, and opens it on the host's machine, which holds its seats. */
export async function openGame(shakhy, game = {}, options = {}) {
  const response = await fetch(`${shakhy.url}/api/games`, { method: "POST", body: JSON.stringify(game) });
  const page = await shakhy.open(`/game/${(await response.json()).id}`, options);
  await page.locator(".board").waitFor();
  return page;
}

/** Plays moves such as `"e2e4 e7e5"` on one screen. */
export async function play(page, moves, move = clickMove) {
  await page.locator(".board").waitFor();
  let plies = (await moveList(page)).length;
  for (const uci of moves.split(" ")) {
    await move(page, uci);
    await expectPlies(page, ++plies);
  }
}

export async function typeMove(page, text) {
  await page.locator("#typed-move").fill(text);
  await page.keyboard.press("Enter");
}
