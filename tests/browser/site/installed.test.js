// What only the web app has: life with no network, several tabs on one database, and updates.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { api, expectPlies, expectText, gameId, pick, play, press, until } from "../game.js";
import { clickMove, launchOptions, PATIENCE_MS, PHONE, postdate, readyToMove, startShakhy } from "../harness.js";
import { solvePuzzle } from "../practice.js";
import { askSite, BUILT, hostSite } from "../site.js";

function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "shakhy-site-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** A browser whose profile outlasts it. `start` gives its first tab. */
function lastingBrowser(t, options = {}) {
  let context;
  t.after(() => context.close());
  const profile = temporaryFolder(t);
  return async () => {
    await context?.close();
    const settings = { ...launchOptions(), locale: "en-GB", reducedMotion: "reduce", ...options };
    context = await chromium.launchPersistentContext(profile, settings);
    context.setDefaultTimeout(PATIENCE_MS);
    await postdate(context);
    return context.pages()[0];
  };
}

const installed = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
const ask = async (page, path) => (await askSite(page, path)).json();

test("installed and offline, it plays the computer, reviews, sets a puzzle, and has it all after a restart", async (t) => {
  const [site, start] = [await hostSite(t), lastingBrowser(t, PHONE)];
  let page = await start();
  await page.goto(site.home);
  await installed(page);
  const devtools = await page.context().newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  site.close();

  await page.reload();
  await pick(page, /computer/i);
  await press(page, "Start the game");
  for (const [index, move] of ["f2f3", "e1f2"].entries()) {
    await clickMove(page, move);
    await expectPlies(page, 2 * index + 2);
  }
  const id = gameId(page);
  await press(page, "Resign");
  await page.locator("dialog").getByRole("button", { name: "Resign" }).click();
  await page
    .getByRole("link", { name: /Review/ })
    .first()
    .click();
  await page.locator(".graph").waitFor();
  await page.goto(`${site.home}puzzles.html`);
  await solvePuzzle(page);
  const progress = await ask(page, "/api/puzzles/progress");
  assert.equal(progress.solved, 1);

  page = await start();
  await page.goto(`${site.home}game.html?id=${id}`);
  await expectPlies(page, 4);
  assert.equal((await ask(page, `/api/games/${id}`)).result, "0-1");
  assert.deepEqual(await ask(page, "/api/puzzles/progress"), progress);
  assert.ok((await ask(page, `/api/games/${id}/review`)).findings);
});

test("the board can be played after at most 1.5 MB, compressed", async (t) => {
  const site = await hostSite(t);
  const page = await lastingBrowser(t, { serviceWorkers: "block" })();
  await page.goto(site.home);
  await press(page, "Start the game");
  await play(page, "e2e4");
  const files = new Map(site.sent.map(({ file, bytes }) => [file, gzipSync(bytes).length]));
  const bytes = [...files.values()].reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes in ${files.size} files`);
  assert.ok(bytes <= 1_500_000, `${bytes} bytes`);
});

test("offline, its engine has the network, and finds just what the program's does", async (t) => {
  const [site, page] = [await hostSite(t), await lastingBrowser(t)()];
  await page.goto(site.home);
  await installed(page);
  site.close();
  await page.reload();
  const body = { fen: "r1bq1k2/1pp1npb1/p1n1p1p1/3p4/7r/PPN1P1NP/1BPP1P2/RQ2KB1R w KQ - 4 12", effort: 0 };
  const onSite = await api({ fetch: (path, init) => askSite(page, path, init) }, "analysis/lines?lang=en", body);
  assert.equal(onSite.lines.length, 3);
  assert.deepEqual(onSite, await api(await startShakhy(t), "analysis/lines?lang=en", body));
});

test("two tabs play one game, and the second goes on when the first is closed", async (t) => {
  const site = await hostSite(t);
  const first = await lastingBrowser(t)();
  await first.goto(site.home);
  await press(first, "Start the game");
  await play(first, "e2e4");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expectPlies(second, 1);
  await play(second, "e7e5");
  await expectPlies(first, 2);
  await first.close();
  await play(second, "g1f3");
  await second.reload();
  await expectPlies(second, 3);
});

test("an update waits until the old version is closed, and keeps its games", async (t) => {
  const [site, start, next] = [await hostSite(t), lastingBrowser(t), temporaryFolder(t)];
  const [version] = readdirSync(join(BUILT, "assets"));
  cpSync(BUILT, next, { recursive: true });
  renameSync(join(next, "assets", version), join(next, "assets", "next-version"));
  for (const name of readdirSync(next).filter((name) => name !== "assets")) {
    writeFileSync(join(next, name), readFileSync(join(next, name), "utf8").replaceAll(version, "next-version"));
  }
  const shown = (page) => page.locator("link[rel=icon]").getAttribute("href");
  let page = await start();
  await page.goto(site.home);
  await installed(page);
  await press(page, "Start the game");
  await play(page, "e2e4");

  site.folder = next;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
  await play(page, "e7e5");
  await page.reload();
  await readyToMove(page, "g1");
  assert.match(await shown(page), new RegExp(version));

  const game = page.url();
  page = await start();
  await page.goto(game);
  await expectPlies(page, 2);
  assert.match(await shown(page), /next-version/);
});

test("a backup of the web app opens in the program, and a file that is none changes nothing", async (t) => {
  const shakhy = await startShakhy(t);
  const { id: fromProgram } = await api(shakhy, "games", {});
  const page = await shakhy.open("/");
  await press(page, "Start the game");
  await play(page, "e2e4");
  const fromSite = gameId(page);
  await page.goto("/");
  await expectText(page, ".notice", "not promised to keep");
  await press(page, "This device");
  const [backup] = await Promise.all([page.waitForEvent("download"), press(page, "Back up")]);
  await page.locator("input[type=file]").setInputFiles({ name: "a.db", mimeType: "", buffer: Buffer.from("1. e4") });
  await press(page, "Replace");
  await page.getByText("not a sound backup").first().waitFor();
  assert.deepEqual((await api(shakhy, `games/${fromSite}`)).moves, ["e2e4"]);

  assert.ok((await fetch(`${shakhy.url}/api/backup`, { method: "POST", body: readFileSync(await backup.path()) })).ok);
  const isThere = (id) =>
    fetch(`${shakhy.url}/api/games/${id}`)
      .then((answer) => answer.ok)
      .catch(() => false);
  await until(() => isThere(fromSite));
  assert.ok(await isThere(fromProgram));
});

test("a browser that gives no storage is told so", async (t) => {
  const site = await hostSite(t);
  const page = await lastingBrowser(t, { locale: "uk" })();
  await page.addInitScript(() => delete StorageManager.prototype.getDirectory);
  await page.goto(site.home);
  await expectText(page, ".notice.bad", "браузер");
});

test("a move that does not fit in the storage is not shown as made", async (t) => {
  const site = await hostSite(t);
  const page = await lastingBrowser(t)();
  await page.goto(site.home);
  await press(page, "Start the game");
  await play(page, "e2e4");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: site.url, quotaSize: 1 });
  await page.reload();
  await clickMove(page, "e7e5");
  await page
    .getByText(/not saved|could not be saved/i)
    .first()
    .waitFor();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: site.url });
  await page.reload();
  await page.locator(".moves button").first().waitFor();
  assert.equal((await ask(page, `/api/games/${gameId(page)}`)).moves[0], "e2e4");
});
