// Teaches CodeMirror a level: colours, completion, help, and where the player stands.
import { autocompletion, type Completion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { EditorState, type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip, ViewPlugin } from "@codemirror/view";
import { byId, make } from "./dom";
import { type Key, keyHelp, keysOf, kindHelp, LEGEND_ENTRY, named, outlineOf, SECTIONS, type Vocabulary, type Word, wordsOf } from "./level_text";

export const movePlayer = StateEffect.define<[number, number]>();

const outline = StateField.define({
  create: (state) => outlineOf(state.doc),
  update: (old, change) => (change.docChanged ? outlineOf(change.newDoc) : old),
});

const player = StateField.define<[number, number]>({
  create: () => [-1, -1],
  update: (old, change) => change.effects.find((effect) => effect.is(movePlayer))?.value ?? old,
});

function decorate({ state, visibleRanges }: EditorView, vocabulary: Vocabulary): DecorationSet {
  const marks: Range<Decoration>[] = [];
  const { rows } = state.field(outline), [x, y] = state.field(player);
  for (const { from, to } of visibleRanges) {
    for (let number = state.doc.lineAt(from).number; number <= state.doc.lineAt(to).number; number++) {
      const line = state.doc.line(number);
      if (rows.includes(number)) marks.push(Decoration.line({ class: "map-row" }).range(line.from));
      if (rows[y] === number && x < line.length) marks.push(Decoration.mark({ class: "here" }).range(line.from + x, line.from + x + 1));
      for (const word of wordsOf(line, state.field(outline), vocabulary, from, to)) {
        const colour = /^#([\da-f]{3}){1,2}$/i.exec(state.sliceDoc(word.from, word.to))?.[0];
        const look = colour ? { class: "value swatch", attributes: { style: `--swatch: ${colour}` } } : { class: word.style };
        marks.push(Decoration.mark(look).range(word.from, word.to));
      }
    }
  }
  return Decoration.set(marks, true);
}

function wordAt(state: EditorState, at: number, vocabulary: Vocabulary): Word | undefined {
  const words = [...wordsOf(state.doc.lineAt(at), state.field(outline), vocabulary, at - 2, at + 2)];
  return words.findLast((word) => word.from <= at && at <= word.to);
}

function helpAtCursor(state: EditorState, vocabulary: Vocabulary): string {
  const at = state.selection.main.head, line = state.doc.lineAt(at);
  const { rows, sections } = state.field(outline), row = rows.indexOf(line.number);
  const about = Object.entries(SECTIONS).find(([name]) => name === sections[line.number])?.[1];
  const help = wordAt(state, at, vocabulary)?.help ?? `${about ?? ""} Ctrl+Space lists what can go here.`;
  return row < 0 ? help : `Tile ${[...line.text.slice(0, at - line.from)].length},${row}: ${help}`;
}

const keyOptions = (keys: Key[], equals: string): Completion[] =>
  keys.map((key) => ({ label: key.name, apply: key.name + equals, info: keyHelp(key) }));

function valueOptions(key: Key | undefined, state: EditorState): Completion[] {
  const { lights, legend } = state.field(outline);
  const used = [...[...legend.values()].join(" ").matchAll(/\b(?:channel|key|name)=!?([\w-]+)/g)].map((match) => match[1]);
  const words = key?.name === "light" ? lights : key?.name === "channel" || key?.name === "key" ? used : key?.words;
  return [...new Set(words)].map((label) => ({ label }));
}

/** `before` is the line as far as the word that is being typed. */
function optionsAfter(before: string, section: string, state: EditorState, vocabulary: Vocabulary): Completion[] {
  if (/^\s*\[$/.test(before))
    return Object.entries(SECTIONS).map(([label, info]) => ({ label, info, apply: label === "light" ? "light " : `${label}]` }));
  if (section === "map")
    return [...new Set([...state.field(outline).legend.keys(), ...vocabulary.kinds.flatMap(({ symbols }) => [...symbols])])].map((label) => ({
      label,
      detail: state.field(outline).legend.get(label) ?? vocabulary.kinds.find(({ symbols }) => symbols.includes(label))?.name,
    }));
  const part = section === "legend" ? LEGEND_ENTRY.exec(before)?.[2].split("+").at(-1) : before;
  if (part === undefined || /(^|\s);/.test(part)) return [];
  if (section === "legend" && !part.trim()) return vocabulary.kinds.map((kind) => ({ label: kind.name, info: kindHelp(kind) }));
  const keys = section === "legend" ? (named(vocabulary.kinds, /\w+/.exec(part)?.[0])?.keys ?? []) : keysOf(section, vocabulary);
  const key = /(\w+)\s*[=:]\s*$/.exec(part)?.[1];
  if (key) return valueOptions(named(keys, key), state);
  return section === "legend" ? keyOptions(/\s$/.test(part) ? keys : [], "=") : keyOptions(part.trim() ? [] : keys, " = ");
}

function complete({ state, pos, explicit }: CompletionContext, vocabulary: Vocabulary): CompletionResult | null {
  const line = state.doc.lineAt(pos), section = state.field(outline).sections[line.number];
  const upToCursor = line.text.slice(0, pos - line.from);
  const inMap = section === "map" && !upToCursor.startsWith("[");
  const typed = inMap ? "" : (/\w*$/.exec(upToCursor)?.[0] ?? "");
  if (!explicit && (inMap || !/[\w=[]$|= $/.test(upToCursor))) return null;
  const before = upToCursor.slice(0, upToCursor.length - typed.length);
  return { from: pos - typed.length, options: optionsAfter(before, section, state, vocabulary) };
}

export function levelLanguage(vocabulary: Vocabulary): Extension {
  const colours = ViewPlugin.define(
    (view) => ({
      marks: decorate(view, vocabulary),
      update(): void {
        this.marks = decorate(view, vocabulary);
        byId("help").textContent = helpAtCursor(view.state, vocabulary);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
  return [
    outline,
    player,
    colours,
    EditorState.languageData.of(() => [{ commentTokens: { line: ";" } }]),
    autocompletion({ override: [(context) => complete(context, vocabulary)], icons: false, activateOnCompletion: ({ apply }) => /= ?$/.test(String(apply)) }),
    hoverTooltip(({ state }, at, side) => {
      const word = wordAt(state, side < 0 ? at - 1 : at, vocabulary), help = word?.help;
      return help ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: make("p", {}, help) }) } : null;
    }),
  ];
}
