// Serves the built site from a sub-folder, with no special headers, and opens it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const siteFolder = join(root, "build-web/site");
export const scratch = mkdtempSync(join(tmpdir(), "cresset-browser-"));
const { chromium } = createRequire(join(root, "web/"))("playwright-core");

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const FOLDER = "/some/folder/";
const server = createServer((request, response) => {
  const name = request.url.slice(FOLDER.length) || "index.html";
  try {
    assert(request.url.startsWith(FOLDER));
    const contents = readFileSync(join(siteFolder, name));
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(contents);
  } catch {
    response.writeHead(404).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const site = `http://127.0.0.1:${server.address().port}${FOLDER}`;

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
});
after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** Runs the desktop's program, and returns what it prints. */
export const desktop = (...words) =>
  execFileSync(process.env.CRESSET_PROGRAM ?? join(root, "build/cresset"), words, { encoding: "utf8", cwd: root });

/** A test that is given fresh profiles, and fails on any console error or request to another site. */
export function browserTest(name, body) {
  test(name, async () => {
    const faults = [], profiles = [];
    const newProfile = async (options) => {
      const profile = await browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
      profile.setDefaultTimeout(PATIENCE_MS);
      profile.on("console", (message) => (message.type() === "error" || /GL_|WebGL: INVALID/.test(message.text())) && faults.push(message.text()));
      profile.on("weberror", (error) => faults.push(error.error().stack));
      profile.on("request", (request) => request.url().startsWith(site) || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
      profiles.push(profile);
      return profile;
    };
    try {
      await body(newProfile);
    } finally {
      await Promise.all(profiles.map((profile) => profile.close()));
      assert.deepEqual(faults, []);
    }
  });
}

export async function started(page) {
  await page.waitForFunction(() => globalThis.cresset);
  await frames(page, 2);
  return page;
}

export const reload = (page) => page.reload().then(() => started(page));

export async function open(profile, address = "") {
  const page = await profile.newPage();
  await page.goto(site + address);
  return started(page);
}

export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

export const status = (page) => page.evaluate(() => globalThis.cresset.game.status);

/** Waits until `holds` is true of the game's status. It runs in the page. */
export const until = (page, holds) => page.waitForFunction(`(${holds})(cresset.game.status)`);

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page, 2);
  }
}

export async function drop(page, name, contents) {
  await page.evaluate(([name, base64]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, Buffer.from(contents).toString("base64")]);
}

/** The red, green, blue and alpha of a PNG, which the page decodes. */
export const pixelsOf = (page, png) =>
  page.evaluate(async (base64) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return btoa(Array.from(pen.getImageData(0, 0, picture.width, picture.height).data, (byte) => String.fromCharCode(byte)).join(""));
  }, png.toString("base64")).then((base64) => Buffer.from(base64, "base64"));

export const picture = async (page) => pixelsOf(page, await page.screenshot({ clip: await page.locator("#canvas").boundingBox() }));

export const meanColour = (pixels) =>
  [0, 1, 2].map((channel) => pixels.reduce((sum, value, index) => (index % 4 === channel ? sum + value : sum), 0) / (pixels.length / 4));

/** Waits until IndexedDB itself holds a file with this in its path, and this in its text. */
export async function stored(page, name, text) {
  const holds = async ([name, text]) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open((await indexedDB.databases())[0].name));
    const store = database.transaction("files").objectStore("files");
    const [paths, files] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    return paths.some((path, index) => path.includes(name) && new TextDecoder().decode(files[index].bytes).includes(text));
  };
  await eventually(() => page.evaluate(holds, [name, text]), `${name} is not stored with '${text}'`);
}

export async function eventually(holds, complaint) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    assert(Date.now() < deadline, complaint);
    await setTimeout(100);
  }
}
