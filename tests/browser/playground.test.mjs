import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { browserTest, desktop, drop, eventually, frames, meanColour, open, picture, press, reload, root, scratch, site, status, stored, until } from "./site.mjs";

const WIDE = { viewport: { width: 900, height: 520 } };
const ROOM = "[level]\nname = Room\n[map]\n.......\n@..*..>\n.......\n[legend]\n* = glow color=red strength=6\n";
const RED_SHADER = '#include "picture.glsl"\nvoid main() { pixel = vec4(1.0, 0.0, 0.0, 1.0); }\n';

const playground = async (newProfile, options) => open(await newProfile({ ...WIDE, ...options }), "#playground");
const text = (page) => page.evaluate(() => globalThis.cresset.playground.bench.editor.view.state.doc.toString());
const works = (page) => page.evaluate(() => globalThis.cresset.game.files.inside("packs").map((path) => path.slice(6)));
const linkTo = (value, version = 1) => `#play=${version}.${deflateSync(JSON.stringify(value)).toString("base64url")}`;
const looks = (page, holds) => eventually(async () => holds(...meanColour(await picture(page))), `the view never came to ${holds}`);

async function write(page, contents) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(contents);
}

async function writeShader(page, name, contents) {
  await page.getByRole("tab", { name: "Shaders" }).click();
  await page.selectOption("#file", name);
  await write(page, contents);
}

async function download(page, choice) {
  await page.click("#download");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: choice }).click()]);
  const path = join(scratch, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

browserTest("an edit shows with the player where they stood, and outlives a reload", async (newProfile) => {
  const page = await playground(newProfile);
  await write(page, ROOM);
  await looks(page, (red, green) => red > 1.5 * green);
  await page.click("#restart");
  await page.focus("#canvas");
  await page.keyboard.down("w");
  await until(page, (game) => game.x > 1);
  await page.keyboard.up("w");
  await page.evaluate(() => document.exitPointerLock());
  await page.locator(".cm-content").focus();
  await until(page, (game) => game.shows === "away");
  const stood = await status(page);
  await page.keyboard.press("Control+End");
  await page.keyboard.type("* = glow color=green strength=6");
  await looks(page, (red, green) => green > red);
  assert.equal((await status(page)).x, stood.x);
  await stored(page, "main.level", "color=green strength=6");
  await reload(page);
  assert.equal(await text(page), `${ROOM}* = glow color=green strength=6`);
});

browserTest("a typo is marked where it is, and stays marked after a reload", async (newProfile) => {
  const page = await playground(newProfile);
  await write(page, ROOM.replace("color=red", "colr=red"));
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "colr");
  assert.match(await page.innerText("#problems"), /line 8: unknown key 'colr'/);
  await stored(page, "main.level", "colr");
  await reload(page);
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "colr");
  await write(page, ROOM);
  await looks(page, (red, green) => red > 1.5 * green);
  await page.locator(".cm-lintRange-error").waitFor({ state: "detached" });
  await writeShader(page, "post.frag", RED_SHADER.replace("pixel", "pixle"));
  await page.locator("#problems", { hasText: /post\.frag, line 2: 'pixle'/ }).waitFor();
  await page.click("#revert");
  await page.locator("#problems li").waitFor({ state: "detached" });
});

browserTest("completion and help come from the kinds table", async (newProfile) => {
  const page = await playground(newProfile);
  await write(page, `${ROOM}x = `);
  for (const [typed, offered] of [["scen", "scenery"], [" sty", "style"], ["fou", "fountain"]]) {
    await page.keyboard.type(typed);
    await page.getByRole("option", { name: offered }).click();
  }
  assert.equal(await text(page), `${ROOM}x = scenery style=fountain`);
  assert.match(await page.innerText("#help"), /^style: bones, rubble/);
  await page.locator(".map-row .light").click();
  assert.match(await page.innerText("#help"), /^Tile [34],1: /);
});

browserTest("a slider shows, and writes the text that sets its constant", async (newProfile) => {
  const page = await playground(newProfile);
  await page.getByRole("tab", { name: "Sliders" }).click();
  await page.getByLabel("LIGHT_GAIN", { exact: true }).fill("0");
  await page.getByLabel("HALO", { exact: true }).fill("0.1");
  await looks(page, (...channels) => Math.max(...channels) < 35);
  await page.getByRole("tab", { name: "Constants" }).click();
  assert.match(await text(page), /HALO = 0\.1;/);
  await press(page, "ArrowLeft", "ArrowLeft");
  assert.match(await text(page), /^LIGHT_GAIN = 0(\.0)?$/m);
});

browserTest("solving lists the steps and shows the win, or says why there is none", async (newProfile) => {
  const page = await playground(newProfile);
  await write(page, "@.+.>\n");
  await page.click("#solve");
  await page.getByText("Open the door at 2,0.").waitFor();
  await until(page, (game) => game.shows === "replay" && game.outcome === "won");
  await until(page, (game) => game.shows === "away" && game.x === 0.5);
  await write(page, "@.%.>\n");
  await page.click("#solve");
  await page.getByText("needs a bomb").waitFor();
});

browserTest("the page goes on while it solves, and the search can be stopped", async (newProfile) => {
  const page = await playground(newProfile);
  await write(page, readFileSync(join(root, "tests/browser/hard.level"), "utf8"));
  await page.click("#solve");
  await page.getByText(/Searching: \d+ states/).waitFor();
  await frames(page, 3);
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Solve" }).waitFor();
  await eventually(() => page.workers().length === 0, "the worker goes on");
});

browserTest("examples and generated levels are kept only once they are changed", async (newProfile) => {
  const page = await playground(newProfile);
  await page.click("#generate");
  await page.getByText("Made by: cresset new").waitFor();
  await page.click("#open");
  await page.getByRole("button", { name: "The Hall" }).click();
  await until(page, (game) => game.level.includes("/the-hall/"));
  assert.deepEqual(await works(page), ["the-hall"]);
  await write(page, ROOM);
  await page.click("#open");
  await page.getByRole("button", { name: "The Last Ember" }).click();
  await until(page, (game) => game.level.includes("/the-last-ember/"));
  assert.deepEqual(await works(page), ["the-hall", "the-last-ember"]);
  assert.equal(await page.innerText("#problems"), "");
});

browserTest("the map editor writes into the text", async (newProfile) => {
  const page = await playground(newProfile);
  await write(page, ".....\n@...>\n.....\n");
  await page.click("#editor");
  await until(page, (game) => game.shows === "editor");
  await frames(page, 3);
  const { x, y, width, height } = await page.locator("#canvas").boundingBox();
  await page.mouse.click(x + width * 0.42, y + height * 0.5, { button: "right", delay: 200 });
  await eventually(async () => (await text(page)).includes("#"), "no wall was drawn");
  await page.click("#editor");
  await until(page, (game) => game.shows === "away");
  assert.match(await text(page), /@\.*#\.*>/);
});

browserTest("the desktop opens what is downloaded, and its packs and maps are uploaded", async (newProfile) => {
  const page = await playground(newProfile);
  await write(page, ROOM);
  await writeShader(page, "post.frag", RED_SHADER);
  assert.equal(readFileSync(await download(page, "As a level"), "utf8"), ROOM);
  const pack = await download(page, "As a pack");
  assert.match(desktop("check", "--solve", pack), /^solvable$/m);

  const other = await playground(newProfile);
  await other.setInputFiles("#chooser", pack);
  await looks(other, (red, green) => red > 200 && green < 20);
  assert.equal(await text(other), ROOM);
  desktop("pack", "levels/salt-mine", "-o", join(scratch, "salt.zip"));
  await other.setInputFiles("#chooser", join(scratch, "salt.zip"));
  await until(other, (game) => game.level.endsWith("/salt/levels/1-adit.level"));
  await other.selectOption("#file", "2-deep.level");
  await until(other, (game) => game.level.endsWith("/2-deep.level"));
  await other.click("#share");
  await other.getByText("A link to this would not play").waitFor();
  writeFileSync(join(scratch, "windows.level"), `\ufeff${ROOM.replaceAll("\n", "\r\n")}`);
  desktop("convert", join(scratch, "windows.level"), join(scratch, "tiled.tmx"));
  for (const name of ["windows.level", "tiled.tmx"]) {
    await drop(other, name, readFileSync(join(scratch, name)));
    await until(other, `(game) => game.level.includes("/${name.split(".")[0]}/")`);
    assert.match(await text(other), /^name = Room$/m);
    assert.equal(await other.innerText("#problems"), "");
  }
  await drop(other, "notes.zip", "This is no zip.");
  await other.getByText(/^notes\.zip: error/).waitFor();
});

browserTest("a shared link plays in a fresh profile, and overwrites no work", async (newProfile) => {
  const page = await playground(newProfile, { permissions: ["clipboard-read", "clipboard-write"] });
  await write(page, ROOM);
  await writeShader(page, "post.frag", RED_SHADER);
  await page.click("#share");
  await page.getByText("Link copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();
  assert(link.startsWith(`${site}#play=1.`));

  const friend = await open(await newProfile(WIDE), link.slice(site.length));
  assert.equal((await status(friend)).shows, "play");
  await looks(friend, (red, green) => red > 200 && green < 20);
  assert.deepEqual(await works(friend), []);
  await press(friend, "Escape");
  await friend.getByText("Edit a copy").click();
  await friend.locator(".cm-content").waitFor();
  await write(friend, `${ROOM}; Mine.\n`);
  await friend.goto(link);
  await until(friend, (game) => game.shows === "play");
  await friend.goto(`${site}#playground`);
  await until(friend, (game) => game.level.includes("/room-2/"));
  assert.equal(await text(friend), ROOM);
  await stored(friend, "/room/levels/main.level", "; Mine.");
});

browserTest("a link of version 1 opens, and a bad one gets a clear message", async (newProfile) => {
  const good = readFileSync(join(root, "tests/formats/link-1.txt"), "utf8").trim();
  const page = await open(await newProfile(), `${good}).`);
  assert.equal((await status(page)).shows, "play");
  await looks(page, (red, green) => red > 200 && green < 20);
  const middle = good.length >> 1;
  const cases = [
    [good.slice(0, -3), "cut short or damaged"],
    [good.slice(0, middle) + (good[middle] === "A" ? "B" : "A") + good.slice(middle + 1), "cut short or damaged"],
    ["#play=", "cut short or damaged"],
    [linkTo(null), "cut short or damaged"],
    [linkTo({ level: ROOM, shaders: { "../../pack.ini": "" } }), "cut short or damaged"],
    [linkTo({ level: ROOM, shaders: {} }, 2), "version 2, from a newer Cresset"],
    [linkTo({ level: ".".repeat(20 << 20), shaders: {} }), "more than the limit"],
    [`#play=1.${"A".repeat(70_000)}`, "more than the limit"],
    [linkTo({ level: "@?", shaders: {} }), "has errors"],
  ];
  for (const [fragment, message] of cases) {
    await page.goto(site + fragment);
    assert.match(await page.innerText("#notices p"), new RegExp(message), fragment.slice(0, 40));
    await page.click("#notices button");
    await until(page, (game) => game.level.endsWith("title.level"));
  }
});

browserTest("a link's words are only ever text", async (newProfile) => {
  const markup = "<img src=x onerror=alert(1)>";
  const level = `[level]\nname = ${markup}\n[legend]\nk = key name="${markup}"\nK = door key="${markup}"\n[map]\n@Kk>\n`;
  const page = await open(await newProfile(WIDE), linkTo({ level, shaders: {} }));
  await page.goto(`${site}#playground`);
  await page.locator(".map-row .thing").first().hover();
  await page.locator(".cm-tooltip", { hasText: markup }).waitFor();
  await page.click("#solve");
  await page.locator("#report", { hasText: markup }).waitFor();
  await write(page, `${level}[legend]\nx = lamp light="${markup}"\n`);
  await page.locator("#problems", { hasText: "<img" }).waitFor();
  await page.click("#open");
  await page.locator("dialog", { hasText: markup }).waitFor();
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

browserTest("it works by keyboard, and at a phone's width", async (newProfile) => {
  const page = await playground(newProfile, { viewport: { width: 340, height: 640 } });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  const reached = new Set();
  for (let presses = 0; presses < 20; presses++) {
    await press(page, "Tab");
    reached.add(await page.evaluate(() => document.activeElement.id || document.activeElement.role));
  }
  for (const wanted of ["open", "generate", "upload", "download", "share", "canvas", "solve", "editor", "tab", "textbox"])
    assert(reached.has(wanted), `Tab never reaches ${wanted}`);
});
