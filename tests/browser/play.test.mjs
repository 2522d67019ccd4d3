import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { browserTest, desktop, drop, frames, meanColour, open, picture, pixelsOf, press, reload, root, scratch, site, siteFolder, status, stored, until } from "./site.mjs";

const CORRIDOR = "@..!.......>\n";
const shows = (page, what) => until(page, `(game) => game.shows === "${what}"`);

async function playing(profile, level = CORRIDOR) {
  const page = await open(profile);
  await drop(page, "mine.level", level);
  await shows(page, "play");
  return page;
}

test("the site is within 6 MB compressed", () => {
  const sizes = readdirSync(siteFolder, { recursive: true }).filter((name) => name.includes(".")).map((name) => gzipSync(readFileSync(join(siteFolder, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert(total > 1e6 && total <= 6e6, `${total} bytes`);
});

browserTest("the campaign begins from the title, and a player walks, looks and hears", async (newProfile) => {
  const page = await open(await newProfile());
  assert.match((await status(page)).level, /title\.level$/);
  for (let presses = 0; presses < 10 && (await status(page)).shows === "menu"; presses++) await press(page, "Enter");
  const start = await status(page);
  assert.match(start.level, /01-ember\.level$/);
  await page.mouse.click(200, 150);
  await page.waitForFunction(() => document.pointerLockElement);
  await page.keyboard.down("w");
  await until(page, `(game) => game.y < ${start.y - 1}`);
  await page.keyboard.up("w");
  await page.evaluate(() => document.pointerLockElement.dispatchEvent(new MouseEvent("mousemove", { movementX: 300, bubbles: true })));
  await until(page, (game) => game.facing > 10 && game.facing < 90);
  await page.evaluate(() => {
    const { audioCtx, gain } = globalThis.cresset.game.instance.program.AL.currentCtx;
    globalThis.ear = gain.connect(audioCtx.createAnalyser());
  });
  await page.waitForFunction(() => {
    const samples = new Float32Array(1024);
    globalThis.ear.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.005);
  });
});

browserTest("losing the pointer or the tab pauses, and the map does not", async (newProfile) => {
  const page = await playing(await newProfile());
  await page.mouse.click(200, 150);
  await page.waitForFunction(() => document.pointerLockElement);
  await press(page, "Tab");
  await page.waitForFunction(() => !document.pointerLockElement);
  await frames(page, 3);
  assert.equal((await status(page)).shows, "play");
  await press(page, "Tab");
  await page.waitForFunction(() => document.pointerLockElement);
  await page.evaluate(() => document.exitPointerLock());
  await shows(page, "menu");
  await press(page, "Enter");
  await shows(page, "play");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await shows(page, "menu");
});

browserTest("full screen comes and goes", async (newProfile) => {
  const page = await open(await newProfile());
  await page.click("#fullscreen");
  await until(page, (game) => game.wantsFullscreen && document.fullscreenElement);
  await press(page, "Alt+Enter");
  await until(page, (game) => !game.wantsFullscreen && !document.fullscreenElement);
});

browserTest("every replay ends on the same tick as on the desktop", async (newProfile) => {
  const page = await open(await newProfile());
  await page.evaluate(() => (globalThis.cresset.game.hasGraphics = false));
  const replays = readdirSync(join(root, "levels"), { recursive: true }).filter((path) => path.endsWith(".replay"));
  assert(replays.length >= 22);
  for (const replay of replays) {
    const { printed, ok } = await page.evaluate(
      ([path, text]) => globalThis.cresset.commands.run(["replay", path], new Map([[path, text]])),
      [`/share/cresset/levels/${replay}`, readFileSync(join(root, "levels", replay), "utf8")],
    );
    assert(ok, replay);
    assert.match(printed.at(-1), /^won after \d+ ticks/);
    assert.equal(printed.join("\n"), desktop("replay", join("levels", replay)).trim(), replay);
  }
});

browserTest("the light has the desktop's very digits", async (newProfile) => {
  const page = await open(await newProfile());
  for (const level of ["levels/gallery.level", "levels/campaign/levels/14-spectrum.level"]) {
    const { printed } = await page.evaluate((path) => globalThis.cresset.commands.run(["light", path, "--time", "1.3"]), `/share/cresset/${level}`);
    assert.equal(printed.join("\n"), desktop("light", level, "--time", "1.3").trim());
  }
});

browserTest("a picture matches the desktop's, before and after the graphics are lost", async (newProfile) => {
  const profile = await newProfile();
  const page = await open(profile);
  await page.evaluate(() => globalThis.cresset.game.files.write("settings.txt", "cresset settings 3\neffects 3\n"));
  await stored(page, "settings.txt", "effects 3");
  await reload(page);
  await page.addStyleTag({ content: "#corner, #lock-hint { display: none }" });
  await page.evaluate(() => globalThis.cresset.game.call("try", "/share/cresset/levels/hall.level"));
  desktop("shot", "levels/hall.level", "--size", "480x270", "-o", join(scratch, "hall.png"));
  const wanted = await pixelsOf(page, readFileSync(join(scratch, "hall.png")));
  const difference = async () => {
    await frames(page, 3);
    const seen = await picture(page);
    return seen.reduce((sum, value, index) => sum + Math.abs(value - wanted[index]), 0) / ((seen.length * 3) / 4);
  };
  assert(Math.max(...meanColour(wanted)) > 20);
  const before = await difference();
  assert(before < 1.5, `they differ by ${before} of 255`);

  await page.evaluate(() => (globalThis.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext());
  await page.getByText("has taken the graphics away").waitFor();
  await page.evaluate(() => globalThis.loser.restoreContext());
  await page.locator("#curtain").waitFor({ state: "hidden" });
  const after = await difference();
  assert(after < 1.5, `they differ by ${after} of 255`);
});

browserTest("progress and a dropped level outlive a reload, and another tab's saving", async (newProfile) => {
  const profile = await newProfile();
  const other = await open(profile);
  const page = await playing(profile);
  await page.keyboard.down("w");
  await until(page, (game) => game.x > 4);
  await page.keyboard.up("w");
  await stored(page, "progress-mine", "checkpoint");
  await drop(other, "other.level", "@.>\n");
  await stored(other, "other.level", "@.>");
  await other.close();
  await reload(page);
  await drop(page, "renamed.level", CORRIDOR);
  await shows(page, "play");
  const { level, x } = await status(page);
  assert.match(level, /mine\.level$/);
  assert(x >= 3, `the player is at ${x}`);
});

browserTest("a dropped pack plays, and a damaged one is not kept", async (newProfile) => {
  const page = await open(await newProfile());
  const zip = readFileSync(join(root, "tests/formats/pack-1.zip"));
  await drop(page, "cut.zip", zip.subarray(0, zip.length / 2));
  await drop(page, "Straße.zip", zip);
  await until(page, (game) => game.level.includes("/Straße.zip/"));
  assert.deepEqual(await page.evaluate(() => globalThis.cresset.game.files.inside("packs")), ["packs/Straße.zip"]);
});

browserTest("a phone is played by touch", async (newProfile) => {
  const page = await open(await newProfile({ viewport: { width: 560, height: 280 }, hasTouch: true, isMobile: true }));
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  // These are the heights of New game, Begin and Go on.
  for (const y of [164, 60, 196]) {
    await page.touchscreen.tap(280, y);
    await frames(page, 4);
  }
  assert.equal((await status(page)).shows, "play");
  await drop(page, "door.level", "@.+.....\n");
  await until(page, (game) => game.level.endsWith("door.level"));
  await touch("touchStart", { x: 100, y: 200, id: 1 });
  await touch("touchMove", { x: 100, y: 140, id: 1 });
  await until(page, (game) => game.x > 1.5);
  const use = await page.locator("[data-button=use]").boundingBox();
  await touch("touchStart", { x: 100, y: 140, id: 1 }, { x: use.x + 20, y: use.y + 20, id: 2 });
  await until(page, (game) => game.x > 3);
  await touch("touchEnd");
  await touch("touchStart", { x: 330, y: 120, id: 3 });
  await touch("touchMove", { x: 430, y: 120, id: 3 });
  await touch("touchEnd");
  await until(page, (game) => game.facing > 105);
  await page.touchscreen.tap(530, 30);
  await shows(page, "menu");
});

browserTest("a gamepad walks and pauses", async (newProfile) => {
  const page = await playing(await newProfile());
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const gamepad = { id: "Pad (STANDARD GAMEPAD)", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [{ ...gamepad, timestamp: performance.now() }];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
  });
  // SDL takes the first move of a stick for where it rests.
  for (const push of [0, -0.01, -0.5, -1]) {
    await page.evaluate((push) => (navigator.getGamepads()[0].axes[1] = push), push);
    await frames(page, 2);
  }
  await until(page, (game) => game.x > 2);
  await page.evaluate(() => (navigator.getGamepads()[0].buttons[9] = { pressed: true, value: 1 }));
  await shows(page, "menu");
});

browserTest("no WebGL 2 gets a plain message", async (newProfile) => {
  const page = await (await newProfile()).newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site);
  await page.getByText("Cresset needs WebGL 2").waitFor();
});

browserTest("forbidden storage gets a plain message, and the game plays", async (newProfile) => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied.", "SecurityError");
    };
  });
  const page = await playing(profile);
  await page.getByText("forbids the page to store anything").waitFor();
});

browserTest("full storage gets a plain message, and is written once there is room", async (newProfile) => {
  const page = await open(await newProfile());
  await page.evaluate(() => {
    globalThis.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full.", "QuotaExceededError");
    };
  });
  await drop(page, "mine.level", CORRIDOR);
  await page.getByText("storage is full").waitFor();
  await page.evaluate(() => void (IDBObjectStore.prototype.put = globalThis.put));
  await stored(page, "mine.level", "@..!");
});
