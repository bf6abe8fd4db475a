import assert from "node:assert/strict";
import { test } from "node:test";
import { expectText, openGame, pick, play, press } from "./game.js";
import { expectAccessible, expectPiece, PHONE, startShakhy } from "./harness.js";

test("a link fills in the form, and a bad position is explained", async (t) => {
  const shakhy = await startShakhy(t);
  const page = await shakhy.open(`/?${new URLSearchParams({ fen: "8/8/8/8/8/8/8/K7 w - - 0 1", opponent: "friend" })}`);
  await press(page, "Start the game");
  await expectText(page, "[role=alert]", /king/);
  await pick(page, "Computer");
  await pick(page, /^Other$/);
  await expectAccessible(page);

  await pick(page, "A friend");
  await pick(page, "Chess960");
  await press(page, "Start the game");
  await expectText(page, ".conditions", "Time control 20+5 · Chess960");

  const query = { fen: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", opponent: "computer", level: 1, start: 1 };
  await page.goto(`/?${new URLSearchParams(query)}`);
  await expectPiece(page, "a1", "white-rook");
  await expectText(page, '.player[data-side="black"]', /1/);
  await expectText(page, ".conditions", "No clock");
});

test("saved games are listed with their names as text, reopened and deleted", async (t) => {
  const shakhy = await startShakhy(t);
  const game = await openGame(shakhy, { white: "<img src=x>", black: "Оленка" });
  await play(game, "e2e4");

  const page = await shakhy.open("/");
  await page.getByRole("link", { name: "<img src=x> – Оленка" }).click();
  await play(page, "e7e5");
  await page.goto("/");
  await expectText(page, ".games", "White to move");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Delete the game/ }).click();
  await press(page, "Delete");
  await expectText(page, "main", "Your games will appear here");
  await expectText(game, ".prompts", "This game has been deleted");
  await game.reload();
  await expectText(game, "main", "There is no game at this link");
  await expectAccessible(game);
});

test("the theme is remembered, and the header fits a phone in both languages", async (t) => {
  const page = await (await startShakhy(t)).open("/", { ...PHONE, viewport: { width: 320, height: 568 } });
  const overflow = () => page.locator("nav").evaluate((nav) => nav.scrollWidth - nav.clientWidth);
  assert.equal(await overflow(), 0);
  await page.getByRole("switch", { name: "Dark theme" }).click();
  await press(page, "Укр: Українська");
  await page.locator('html[lang="uk"][data-theme="dark"]').waitFor();
  assert.equal(await overflow(), 0);
});

test("a wrong address gets a page with a way on, and a slash at the end does no harm", async (t) => {
  const page = await (await startShakhy(t)).open("/lern");
  await expectText(page, "h1", "There is no such page");
  await expectAccessible(page);
  for (const path of ["/a/b/c", "/%ff", "/game/%ff"]) {
    assert.equal((await page.goto(path)).status(), 404);
    await expectText(page, "h1", "There is no such page");
  }
  await page.getByRole("link", { name: "New game" }).click();
  await expectText(page, "main", "Start the game");
  await page.goto("/learn/");
  await expectText(page, "h1", "Learn to play chess");
});
