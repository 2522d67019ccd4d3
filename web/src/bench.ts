// The tabs beside the game: the level, the sliders and the shaders, with their problems.
import { byId, make } from "./dom";
import { DATA, nameOf } from "./files";
import type { Game } from "./game";
import { levelLanguage, movePlayer } from "./level_language";
import type { Vocabulary } from "./level_text";
import { SHADER_NAME } from "./link";
import { Sliders } from "./sliders";
import { type Problem, shaderLanguage, TextEditor } from "./text_editor";
import type { Work } from "./works";

const CONSTANTS = "constants.glsl";
const CHECK_AFTER_MS = 200;
const MOST_LISTED = 20;
const HELP: Record<string, string> = {
  sliders: "A slider writes into the level's [look] if that sets the constant, and otherwise into the Constants tab.",
  constants: "Change a number, or add a constant of your own: it gets a slider, and any shader can use it. A level's [look] overrides these.",
  shaders: "GLSL, compiled as you type. While one has an error, the game's own stands in. A dot marks those that you have changed.",
};

export class Bench {
  private tab = "level";
  private shader = "surface.frag";
  private problems: Problem[] = [];
  private checkTimer = 0;
  private playerTile = "";
  private readonly tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];
  private readonly picker = byId<HTMLSelectElement>("file");
  private readonly editor = new TextEditor(() => this.checkSoon());
  private readonly sliders = new Sliders((...change) => this.tune(...change));

  constructor(
    private readonly game: Game,
    private readonly vocabulary: Vocabulary,
    private readonly owner: { work: Work; level: string; showLevel(path: string): void; noteCheck(ok: boolean): void },
  ) {
    this.tabs.forEach((tab, index) => {
      tab.onclick = (): void => this.show(tab.dataset.tab);
      tab.onkeydown = ({ key }): void => {
        const next = this.tabs.at((index + (key === "ArrowRight" ? 1 : -1)) % this.tabs.length);
        if (key !== "ArrowRight" && key !== "ArrowLeft") return;
        next?.focus();
        next?.click();
      };
    });
    this.picker.onchange = (): void => this.showFile(this.picker.value);
    byId("revert").onclick = (): void => this.editor.replace(owner.work.original(this.editor.path) ?? "");
  }

  show(tab = this.tab): void {
    const { work, level } = this.owner;
    this.tab = tab;
    for (const each of this.tabs) {
      each.ariaSelected = String(each.dataset.tab === tab);
      each.tabIndex = each.dataset.tab === tab ? 0 : -1;
    }
    byId("text").hidden = tab === "sliders";
    byId("sliders").hidden = tab !== "sliders";
    if (tab === "level" || tab === "sliders") this.editor.show(work, level, levelLanguage(this.vocabulary));
    else this.editor.show(work, `${work.folder}/shaders/${tab === "constants" ? CONSTANTS : this.shader}`, shaderLanguage);
    this.playerTile = "";
    this.editor.underline(this.problems);
    this.showPicker();
    this.follow();
  }

  private showFile(path: string): void {
    const name = nameOf(path);
    if (name !== CONSTANTS && SHADER_NAME.test(name)) this.shader = name;
    if (this.owner.work.levels.includes(path) && path !== this.owner.level) this.owner.showLevel(path);
    this.show(name === CONSTANTS ? "constants" : SHADER_NAME.test(name) ? "shaders" : "level");
  }

  private showPicker(): void {
    const { work } = this.owner, changed = work.changedShaders;
    const own = this.game.files.inside(`${DATA}/shaders`).map(nameOf);
    const shaders = [...new Set([...own, ...changed])].filter((name) => SHADER_NAME.test(name) && name !== CONSTANTS);
    const paths = this.tab === "shaders" ? shaders.map((name) => `${work.folder}/shaders/${name}`) : this.tab === "level" ? work.levels : [];
    const isChanged = (path: string): boolean => changed.includes(nameOf(path));
    this.picker.replaceChildren(...paths.map((path) => new Option(nameOf(path) + (isChanged(path) ? " •" : ""), path)));
    this.picker.value = this.editor.path;
    this.picker.hidden = paths.length < 2;
    byId("revert").hidden = !isChanged(this.editor.path) || work.original(this.editor.path) === undefined;
  }

  /** Catches up with the game and the files. */
  follow(): void {
    this.editor.followFile();
    const tile: [number, number] = [Math.floor(this.game.status.x), Math.floor(this.game.status.y)];
    if (String(tile) !== this.playerTile) this.editor.view.dispatch({ effects: movePlayer.of(tile) });
    this.playerTile = String(tile);
    if (this.tab === "sliders") this.sliders.show(this.game.call("constants"));
    if (this.tab !== "level") byId("help").textContent = HELP[this.tab];
  }

  private tune(name: string, value: string, keeps: boolean): void {
    this.game.call("tune", name, value, keeps);
    if (keeps) this.checkSoon();
  }

  private checkSoon(): void {
    clearTimeout(this.checkTimer);
    this.checkTimer = window.setTimeout(() => this.check(), CHECK_AFTER_MS);
  }

  stop(): void {
    clearTimeout(this.checkTimer);
  }

  check(): void {
    const { level } = this.owner;
    this.stop();
    const { ok, errors, warnings } = this.game.call("check", level);
    this.vocabulary.constants = this.game.call("constants");
    this.problems = [
      ...errors.map((error): Problem => ({ file: level, ...error, severity: "error" })),
      ...warnings.map((warning): Problem => ({ file: level, ...warning, severity: SHADER_NAME.test(nameOf(warning.file ?? "")) ? "error" : "warning" })),
    ];
    this.editor.underline(this.problems);
    byId("problems").replaceChildren(...this.problems.slice(0, MOST_LISTED).map((problem) => this.itemOf(problem)));
    this.showPicker();
    this.owner.noteCheck(ok);
  }

  private itemOf(problem: Problem): HTMLElement {
    const { file, line, message, severity } = problem;
    const place = [file === this.owner.level ? "" : nameOf(file), line > 0 ? `line ${line}` : ""].filter(Boolean).join(", ");
    const onclick = (): void => {
      this.showFile(file);
      this.editor.goTo(problem);
    };
    const label = make("span", { className: severity }, `${severity === "error" ? "Error" : "Warning"}${place && `, ${place}`}: `);
    return make("li", {}, make("button", { onclick }, label, message));
  }
}
