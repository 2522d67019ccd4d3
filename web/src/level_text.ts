// Splits a level's lines into words, and says what each is. Errors are left to the program's own reader.
import type { Line, Text } from "@codemirror/state";
import type { Constant } from "./program";

export interface Key {
  name: string;
  takes: string;
  default?: string;
  words: string[];
}

export interface Kind {
  name: string;
  symbols: string;
  summary: string;
  role: "terrain" | "monster" | "thing";
  keys: Key[];
}

/** What `cresset kinds --json` prints, and the constants of the work. */
export interface Vocabulary {
  level: Key[];
  light: Key[];
  kinds: Kind[];
  constants: Constant[];
}

export interface Outline {
  /** The section of each line, by its number. */
  sections: string[];
  /** The number of the line of each row of the map. */
  rows: number[];
  legend: Map<string, string>;
  lights: string[];
}

export interface Word {
  from: number;
  to: number;
  style: string;
  help?: string;
}

export const SECTIONS: Record<string, string> = {
  level: "The level's name, height, sky, sound and story.",
  look: "Shader constants for this level alone. The Sliders tab shows them all.",
  light: "A named light, for lamps and torches. With any to_ key it is animated.",
  legend: "What each symbol of the map is: SYMBOL = terrain + thing + thing, each with its key=value pairs.",
  map: "The rows of the level, from north to south. A space is wall.",
};
const HEADER = /^\s*\[\s*([a-z]*)\s*([^\]]*)/i;
export const LEGEND_ENTRY = /^\s*([^\s;[])\s*[=:](.*)/u;

export function outlineOf(text: Text): Outline {
  const outline: Outline = { sections: [""], rows: [], legend: new Map(), lights: [] };
  const lines = [...text.iterLines()];
  let section = lines.some((line) => HEADER.test(line)) ? "level" : "map";
  for (const line of lines) {
    const header = HEADER.exec(line), entry = LEGEND_ENTRY.exec(line);
    if (header) section = header[1].toLowerCase();
    if (header && section === "light") outline.lights.push(header[2].trim());
    if (entry && section === "legend") outline.legend.set(entry[1], entry[2].trim());
    if (!header && section === "map" && /^\s*[^\s;]/.test(line)) outline.rows.push(outline.sections.length);
    outline.sections.push(section);
  }
  return outline;
}

export const named = <Item extends { name: string }>(items: Item[] | undefined, name = ""): Item | undefined =>
  items?.find((item) => item.name.toLowerCase() === name.toLowerCase().replace("colour", "color"));

export const keyHelp = (key: Key): string => `${key.name}: ${key.takes}${key.default ? ` (default ${key.default})` : ""}`;

export const kindHelp = ({ name, summary, keys }: Kind): string =>
  `${name}: ${summary}.${keys.length ? ` Keys: ${keys.map((key) => key.name).join(", ")}.` : ""}`;

export function keysOf(section: string, vocabulary: Vocabulary): Key[] {
  if (section === "look") return vocabulary.constants.map(({ name, meaning }) => ({ name, takes: meaning, words: [] }));
  return section === "level" || section === "light" ? vocabulary[section] : [];
}

function styleOf(kind: Kind): string {
  if (["wall", "floor"].includes(kind.name)) return kind.name;
  if (["player", "exit"].includes(kind.name)) return "goal";
  return kind.keys.some(({ name }) => name === "light" || name === "strength") ? "light" : kind.role;
}

function symbolWord(symbol: string, outline: Outline, { kinds }: Vocabulary): Pick<Word, "style" | "help"> {
  const entry = outline.legend.get(symbol);
  const parts = entry?.split("+").flatMap((part) => named(kinds, /\w+/.exec(part)?.[0]) ?? []);
  const kind = parts ? parts.at(-1) : kinds.find(({ symbols }) => symbols.includes(symbol));
  return { style: kind ? styleOf(kind) : "value", help: kind && `${symbol} = ${entry ?? kind.name}. ${kind.summary}.` };
}

/** Each pair is a key with its value, and any other word begins a new kind. */
function* pairWords(line: Line, from: number, keys: Key[] | undefined, kinds: Kind[], pattern: RegExp): Generator<Word> {
  for (const match of line.text.slice(from).matchAll(pattern)) {
    const [whole, name, value] = match, start = line.from + from + match.index, end = start + whole.length;
    const kind = name && value === undefined ? named(kinds, name) : undefined, key = named(keys, name);
    const help = key && keyHelp(key);
    if (!name) yield { from: start, to: end, style: "comment" };
    else if (value !== undefined) yield { from: start, to: start + name.length, style: "key", help };
    else if (kind) yield { from: start, to: end, style: kind.role === "terrain" ? "terrain" : styleOf(kind), help: kindHelp(kind) };
    if (value) yield { from: end - value.length, to: end, style: "value", help };
    keys = kind?.keys ?? keys;
  }
}

/** A row of the map gives only the words between `from` and `to`, since it may be thousands long. */
export function* wordsOf(line: Line, outline: Outline, vocabulary: Vocabulary, from: number, to: number): Generator<Word> {
  const section = outline.sections[line.number];
  const entry = section === "legend" ? LEGEND_ENTRY.exec(line.text) : null;
  if (HEADER.test(line.text)) {
    yield { from: line.from, to: line.to, style: "section", help: Object.hasOwn(SECTIONS, section) ? SECTIONS[section] : undefined };
  } else if (!entry && (section === "map" ? /^\s*;/ : /^\s*[;#]/).test(line.text)) {
    yield { from: line.from, to: line.to, style: "comment" };
  } else if (section === "map") {
    const first = Math.max(from, line.from);
    for (const { 0: symbol, index } of line.text.slice(first - line.from, to - line.from).matchAll(/\S/gu))
      yield { from: first + index, to: first + index + symbol.length, ...symbolWord(symbol, outline, vocabulary) };
  } else if (entry) {
    const start = line.from + line.text.indexOf(entry[1]);
    yield { from: start, to: start + entry[1].length, ...symbolWord(entry[1], outline, vocabulary) };
    const pairs = /(?<=\s);.*|(\w+)(?:\s*[=:]\s*("[^"]*"?|(?:[^\s+,]|,\s*)*))?/g;
    yield* pairWords(line, line.length - entry[2].length, [], vocabulary.kinds, pairs);
  } else {
    yield* pairWords(line, 0, keysOf(section, vocabulary), [], /(?<=\s);.*|(\w+)\s*[=:]\s*(.*?)(?=\s;|$)/g);
  }
}
