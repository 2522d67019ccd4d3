// Shows one file of a work in CodeMirror, and keeps the two the same whichever of them changes.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { shader } from "@codemirror/legacy-modes/mode/clike";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { byId } from "./dom";
import { nameOf } from "./files";
import type { Finding } from "./program";
import type { Work } from "./works";

export interface Problem extends Finding {
  file: string;
  severity: "error" | "warning";
}

export const shaderLanguage: Extension = [
  StreamLanguage.define(shader),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, class: "comment" },
      { tag: [tags.keyword, tags.meta], class: "thing" },
      { tag: tags.typeName, class: "terrain" },
      { tag: tags.standard(tags.variableName), class: "key" },
      { tag: [tags.number, tags.string, tags.atom], class: "light" },
    ]),
  ),
];

/** CodeMirror ends every line alike. */
const plain = (text: string): string => text.replace(/\r\n?/g, "\n");

export class TextEditor {
  readonly view = new EditorView({ parent: byId("text") });
  path = "";
  private work?: Work;
  /** Each file keeps its cursor and its undo while another is shown. */
  private readonly states = new Map<string, EditorState>();
  private isFollowingFile = false;

  constructor(private readonly noteChange: () => void) {}

  show(work: Work, path: string, language: Extension): void {
    if (path === this.path && work === this.work) return;
    this.states.set(this.path, this.view.state);
    if (work !== this.work) this.states.clear();
    [this.work, this.path] = [work, path];
    const extensions = [
      language,
      lineNumbers(),
      highlightActiveLine(),
      history(),
      EditorView.lineWrapping,
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": nameOf(path) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.isFollowingFile) work.write(path, state.doc.toString());
        if (docChanged) this.noteChange();
      }),
    ];
    this.view.setState(this.states.get(path) ?? EditorState.create({ doc: work.read(path), extensions }));
    this.followFile();
  }

  /** Takes in what a slider, the map editor or another tab has written. */
  followFile(): void {
    this.isFollowingFile = true;
    this.replace(this.work?.read(this.path) ?? "");
    this.isFollowingFile = false;
  }

  /** Only the part that differs is replaced, so that the cursor stays. It can be undone. */
  replace(text: string): void {
    const old = this.view.state.doc.toString(), now = plain(text);
    if (old === now) return;
    let from = 0, kept = 0;
    while (old[from] === now[from]) from++;
    while (from + kept < Math.min(old.length, now.length) && old.at(-1 - kept) === now.at(-1 - kept)) kept++;
    this.view.dispatch({ changes: { from, to: old.length - kept, insert: now.slice(from, now.length - kept) } });
  }

  /** The program counts columns in characters from 1, and gives 0 for a whole line or file. */
  private rangeOf({ line: number, column }: Finding): { from: number; to: number } {
    const { doc } = this.view.state, line = doc.line(Math.min(Math.max(number, 1), doc.lines));
    if (column < 1) return { from: line.from, to: line.to };
    const characters = [...line.text], rest = characters.slice(column - 1).join("");
    const isInMap = !/[=:[]/.test(line.text.slice(0, 40)) || !/\s/.test(line.text);
    const word = (isInMap ? /^./u : /^#?[\w.-]+|^./u).exec(rest)?.[0] ?? "";
    return { from: line.to - rest.length, to: line.to - rest.length + word.length };
  }

  underline(problems: Problem[]): void {
    const own = problems.filter(({ file, line }) => file === this.path && line > 0);
    const marks = own.map((problem): Diagnostic => ({ ...this.rangeOf(problem), severity: problem.severity, message: problem.message }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goTo(finding: Finding): void {
    this.view.dispatch({ selection: { anchor: this.rangeOf(finding).from }, scrollIntoView: true });
    this.view.focus();
  }
}
