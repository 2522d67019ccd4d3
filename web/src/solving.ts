// The Solve button: finds a way to win, lists its steps, and shows it played.
import type { Commands } from "./commands";
import { byId, make, reasonOf } from "./dom";
import type { Game } from "./game";
import type { Findings } from "./program";
import type { Work } from "./works";

interface Verdict extends Findings {
  verdict?: "solvable" | "unsolvable" | "undecided";
  steps?: string[];
  reasons?: string[];
}

const REPLAY = "/out/win.replay";
const HEADLINES = {
  solvable: ["good", "It can be won."],
  unsolvable: ["error", "It cannot be won."],
  undecided: ["warning", "The solver cannot tell whether it can be won."],
  faulty: ["error", "Mend the level's errors first."],
};
const WELCOME = "Type in the map, and the room changes. Click the view to play. Your work is kept in this browser.";

const report = (className: string, text: string, ...more: Node[]): void =>
  byId("report").replaceChildren(make("p", { className }, text), ...more);

export class Solving {
  private search?: AbortController;

  constructor(private readonly game: Game, private readonly commands: Commands) {
    byId("watch").onclick = (): void => game.call("watch", REPLAY);
  }

  /** A verdict does not outlive the text that it was for. */
  forget(): void {
    this.search?.abort();
    byId("watch").hidden = true;
    report("dim", WELCOME);
  }

  /** A second press stops the search. */
  async toggle(work: Work, level: string): Promise<void> {
    const stops = this.search;
    this.forget();
    if (stops) return;
    const { signal } = (this.search = new AbortController());
    const showProgress = (line: string): void => report("dim", `Searching: ${line.replace(/^.*: /, "")}…`);
    byId("solve").textContent = "Stop";
    report("dim", "Searching…");
    try {
      const words = ["check", "--solve", "--json", "--memory", "512", "--record", REPLAY, level];
      const { printed, files } = await this.commands.run(words, this.game.files.bundle(work.folder), { signal, showProgress });
      this.tell(JSON.parse(printed[0] ?? "{}"), files.get(REPLAY));
    } catch (error) {
      if (!signal.aborted) report("error", reasonOf(error));
    } finally {
      this.search = undefined;
      byId("solve").textContent = "Solve";
    }
  }

  private tell({ verdict, steps = [], reasons = [] }: Verdict, replay?: Uint8Array | string): void {
    const [className, headline] = HEADLINES[verdict ?? "faulty"];
    const lost = verdict === "solvable" && !replay ? " The autopilot lost to its monsters, though, so there is no win to watch." : "";
    const list = make("ol", {}, ...steps.map((step) => make("li", {}, step)));
    report(className, headline + lost, ...reasons.map((reason) => make("p", {}, reason)), list);
    if (!replay) return;
    this.game.files.write(REPLAY, replay);
    this.game.call("watch", REPLAY);
    byId("watch").hidden = false;
  }
}
