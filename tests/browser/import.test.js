import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { clickMove, expectAccessible, expectPiece, PHONE, startShakhy } from "./harness.js";

const sample = (name) => fileURLToPath(new URL(`../data/games/${name}`, import.meta.url));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function paste(page, text) {
  await page.getByLabel("PGN or FEN").fill(text);
  await press(page, "Check and save");
}

test("a pasted game is stepped through with its notes, saved, and played on", async (t) => {
  const page = await (await startShakhy(t)).open("/import");
  await paste(page, '[White "<b>Ann</b>"]\n1. e4! {<i>best</i> by test} (1. d4 d5) e5 2. Кf3 *');
  await page.getByRole("heading", { name: "<b>Ann</b> – ?" }).waitFor();
  await page.getByText("<i>best</i> by test").first().waitFor();
  await page.keyboard.press("ArrowRight");
  await expectPiece(page, "e4", "white-pawn");
  await page.keyboard.press("ArrowDown");
  await press(page, "Next move");
  await expectPiece(page, "d5", "black-pawn");
  await expectPiece(page, "e4", null);
  await expectAccessible(page);

  await page.reload();
  await press(page, "1… e5");
  await page.getByRole("link", { name: "With a friend" }).click();
  await page.locator('form button[type="submit"], form button.primary').first().click();
  await expectPiece(page, "e5", "black-pawn");
  await clickMove(page, "f2f4");
  await expectPiece(page, "f4", "white-pawn");

  await page.goto("/import");
  await page.locator(".saved li").hover();
  await page.getByRole("button", { name: /^Delete/ }).click();
  await press(page, "Delete");
  await page.getByText("No game has been imported yet.").waitFor();
});

test("each game of a file gets its verdict, and a bad move is shown on the board", async (t) => {
  const page = await (await startShakhy(t)).open("/import", { ...PHONE, locale: "uk-UA" });
  await page.locator('input[type="file"]').setInputFiles([sample("illegal-moves.pgn"), sample("koi8-u.pgn")]);
  await page.locator(".saved").getByText("Зразкова, Євгенія").waitFor();
  assert.equal(await page.locator(".results li").count(), 7);
  await expectAccessible(page);
  await page.getByRole("link", { name: /рядок 9, символ 39 · illegal-moves.pgn/ }).click();
  await page.locator(".notice.bad", { hasText: "Кінь на c6 зв’язаний" }).waitFor();
  await page.locator('.arrow.bad[data-at="b5e8"]').waitFor();
  await expectAccessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.goBack();
  await page.getByRole("link", { name: /рядок 19, символ 13/ }).click();
  await page.reload();
  await page.locator(".notice.bad", { hasText: "рядок 19, символ 13" }).waitFor();
});

test("a dropped position opens, and a file that is no text says so", async (t) => {
  const page = await (await startShakhy(t)).open("/import");
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "dropped.pgn"));
      return transfer;
    }, text);
    await page.locator(".intake").dispatchEvent("drop", { dataTransfer });
  };
  await drop("\0\0\0\0\0\0");
  await page.getByRole("alert").getByText("dropped.pgn: This is a binary file").waitFor();
  await drop("4k3/8/8/8/8/8/8/4K2R w K - 0 1\n");
  await expectPiece(page, "h1", "white-rook");
});
