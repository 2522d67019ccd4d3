// The tutorial's last step. With SHARE_PICTURE set, this also takes that step's picture.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { browserTest, frames, open, root, scratch, site, status, until } from "./site.mjs";

const text = (page) => page.evaluate(() => globalThis.cresset.playground.bench.editor.view.state.doc.toString());

browserTest("the tutorial's puzzle is uploaded, shared and played from its link", async (newProfile) => {
  const puzzle = execFileSync(join(root, "tools/manual/example"), ["docs/tutorial.md", "Make a puzzle"], { encoding: "utf8" });
  writeFileSync(join(scratch, "my.level"), puzzle);
  const profile = await newProfile({ viewport: { width: 1000, height: 600 }, permissions: ["clipboard-read", "clipboard-write"] });
  const page = await open(profile, "#playground");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: "Upload" }).click()]);
  await chooser.setFiles(join(scratch, "my.level"));
  await until(page, (game) => game.level.includes("/my/"));
  assert.equal(await text(page), puzzle);
  await frames(page, 10);
  if (process.env.SHARE_PICTURE) await page.screenshot({ path: process.env.SHARE_PICTURE, quality: 84 });
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByText("Link copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();

  assert(link.startsWith(`${site}#play=1.`));
  const friend = await open(await newProfile(), link.slice(site.length));
  const { shows, x } = await status(friend);
  assert.deepEqual({ shows, x }, { shows: "play", x: 1.5 });
});
