// node web/build.mjs PROGRAM SITE: makes the site of the page and of what Emscripten has compiled.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const web = fileURLToPath(new URL(".", import.meta.url));
const [program, site] = process.argv.slice(2).map((path) => resolve(path));

/**
 * A name that changes with the contents keeps a cache from mixing two versions.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {string}
 */
function publish(name, bytes) {
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 8);
  const hashed = name.replace(".", `-${hash}.`);
  writeFileSync(join(site, hashed), bytes);
  return hashed;
}

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 * @returns {Promise<string>} The name of the file that starts it.
 */
async function bundle(entry, define) {
  const { metafile } = await build({
    absWorkingDir: web,
    entryPoints: [entry],
    outdir: site,
    entryNames: "[name]-[hash]",
    alias: { "cresset-program": join(program, "cresset.js") },
    loader: { ".level": "text" },
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
    metafile: true,
    define,
  });
  const outputs = Object.entries(metafile.outputs);
  return basename(outputs.filter(([, output]) => output.entryPoint === entry)[0][0]);
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });
// The page unpacks the program itself, since a plain host does not compress what it serves.
const packed = gzipSync(readFileSync(join(program, "cresset.wasm")), { level: 9 });
const script = await bundle("src/page.ts", {
  PROGRAM_FILE: JSON.stringify(publish("cresset.bin", packed)),
  PROGRAM_BYTES: String(packed.length),
  WORKER_FILE: JSON.stringify(await bundle("src/worker.ts")),
});
const page = readFileSync(join(web, "index.html"), "utf8");
const style = await bundle("style.css");
writeFileSync(join(site, "index.html"), page.replace("src/page.ts", script).replace("style.css", style));
copyFileSync(join(web, "../packaging/cresset.svg"), join(site, "icon.svg"));
copyFileSync(join(web, "../assets/logo.png"), join(site, "logo.png"));
