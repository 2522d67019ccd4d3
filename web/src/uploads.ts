// Levels and packs that come from the player's own disk.
import type { Commands } from "./commands";
import { type Bundle, nameOf } from "./files";

/** These are the desktop's limits, which are checked here before the file is read into memory. */
const MOST_PACK_MIB = 256;
const MOST_LEVEL_MIB = 64;

const isPack = (file: File): boolean => /\.zip$/i.test(file.name);

export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const limit = isPack(file) ? MOST_PACK_MIB : MOST_LEVEL_MIB;
  if (file.size > limit << 20) throw new Error(`${file.name} is larger than the limit of ${limit} MiB.`);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} cannot be read. If it is a folder, make a zip of it first.`);
  }
}

/** Returns the files of a pack, or the text of a level. */
export async function readUpload(file: File, commands: Commands): Promise<Bundle | string> {
  const bytes = await bytesOf(file);
  const path = `/in/${nameOf(file.name)}`;
  const given: Bundle = new Map([[path, bytes]]);
  if (isPack(file)) {
    const { files } = await commands.expect(["unpack", path, "/out"], given);
    return new Map([...files].map(([name, contents]) => [name.slice("/out/".length), contents]));
  }
  const converted = /\.tmx$/i.test(file.name) ? await commands.expect(["convert", path, "/out/a.level"], given) : undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode((converted?.files.get("/out/a.level") ?? bytes) as BufferSource);
  } catch {
    // The program's own message says where the text goes wrong, and how to save it.
    await commands.expect(["check", path], given);
    throw new Error(`${file.name} is not UTF-8 text.`);
  }
}
