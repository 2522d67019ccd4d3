// A level and its changed shaders, in the fragment of a link. docs/formats.md has the format.

export interface Shared {
  level: string;
  shaders: Record<string, string>;
}

export const LINK_START = "#play=";
export const SHADER_NAME = /^[\w-]{1,64}\.(glsl|vert|frag)$/;
const VERSION = 1;
const MOST_CHARACTERS = 64_000;
const MOST_BYTES = 1 << 20;
const DAMAGED = "This link is cut short or damaged. Ask for it again, and copy all of it.";

export async function writeLink(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify(shared)]);
  const tooLarge = new Error("This is too large for a link. Download it as a pack, and send that.");
  if (json.size > MOST_BYTES) throw tooLarge;
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const letters = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (letters.length > MOST_CHARACTERS) throw tooLarge;
  return `${LINK_START}${VERSION}.${letters}`;
}

/** Stops at the limit, however much more the letters would unpack to. */
function unpack(letters: string): Promise<string> {
  const packed = Uint8Array.from(atob(letters.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, onward): void => ((size += chunk.length) > MOST_BYTES ? onward.terminate() : onward.enqueue(chunk)),
  });
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(stream).text().then((text) => (size > MOST_BYTES ? Promise.reject(new RangeError()) : text));
}

function isShared(value: Partial<Shared> | null): value is Shared {
  const isShader = ([name, text]: [string, unknown]): boolean => SHADER_NAME.test(name) && typeof text === "string";
  return typeof value?.level === "string" && value.shaders instanceof Object && Object.entries(value.shaders).every(isShader);
}

/** Throws an error that is fit to be shown. */
export async function readLink(fragment: string): Promise<Shared> {
  // A link that ends a sentence or a bracket often takes the punctuation along.
  const [, version, letters] = /^(\d{1,9})\.([\w-]*)[.,;:!?)\]]{0,3}$/.exec(fragment.slice(LINK_START.length)) ?? [];
  const tooLarge = new Error("This link holds more than the limit of 64,000 characters, or 1 MiB unpacked. Ask for its level as a file.");
  if (Number(version) > VERSION) throw new Error(`This link is of version ${version}, from a newer Cresset. This one reads version ${VERSION}.`);
  if (Number(version) !== VERSION) throw new Error(DAMAGED);
  if (letters.length > MOST_CHARACTERS) throw tooLarge;
  let shared: Partial<Shared> | null;
  try {
    shared = JSON.parse(await unpack(letters));
  } catch (error) {
    throw error instanceof RangeError ? tooLarge : new Error(DAMAGED);
  }
  if (!isShared(shared)) throw new Error(DAMAGED);
  return shared;
}
