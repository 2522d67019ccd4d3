// What the playground's buttons open: the examples, the downloads and the link.
import type { Commands } from "./commands";
import { closeDialog, download, make, notify, reasonOf, showDialog } from "./dom";
import { type Bundle, DATA, type Files, nameOf } from "./files";
import { writeLink } from "./link";
import type { Playground } from "./playground";
import starter from "./starter.level";
import { ONLY_LEVEL, packOf, titleOf, withoutNext, Work } from "./works";

const EXAMPLES: Record<string, string> = {
  "hall.level": "One fire and one crystal: small enough to read at a glance",
  "sandbox.level": "Every terrain and thing, to play with",
  "gallery.level": "Each kind of light in a room of its own",
  "abbey.level": "Steps, high roofs and the open sky",
};
const CAMPAIGNS = { "The Long Night": `${DATA}/levels/campaign/levels`, "The short campaign": `${DATA}/levels` };
/** Some chat and mail programs cut a link that is longer. */
const SAFE_LINK_LENGTH = 2000;

function card(title: string, detail: string, choose: () => unknown): HTMLElement {
  const onclick = async (): Promise<void> => {
    closeDialog();
    await Promise.resolve().then(choose).catch((error) => notify(reasonOf(error)));
  };
  return make("button", { className: "card", onclick }, title, make("small", {}, detail));
}

const group = (title: string, cards: HTMLElement[]): HTMLElement[] =>
  cards.length > 0 ? [make("h3", {}, title), make("div", { className: "cards" }, ...cards)] : [];

export function showExamples(playground: Playground, files: Files): void {
  const example = (path: string, detail: string): HTMLElement => {
    const level = withoutNext(files.text(path));
    return card(titleOf(level) ?? nameOf(path), detail, () => playground.begin({ level, shaders: {} }));
  };
  const own = Work.all(files).filter((work) => !work.isUntouched).map((work) => {
    const onclick = (): void => {
      if (!confirm(`Delete “${work.title}” for good?`)) return;
      playground.discard(work);
      showExamples(playground, files);
    };
    const remove = make("button", { onclick, ariaLabel: `Delete ${work.title}`, title: "Delete" }, "×");
    return make("div", { className: "row" }, card(work.title, nameOf(work.folder), () => playground.open(work)), remove);
  });
  const campaigns = Object.entries(CAMPAIGNS).flatMap(([title, folder]) => {
    const levels = files.inside(folder).filter((path) => /^\d/.test(nameOf(path)));
    return group(title, levels.map((path, index) => example(path, `Level ${index + 1}`)));
  });
  const examples = Object.entries(EXAMPLES).map(([name, detail]) => example(`${DATA}/levels/${name}`, detail));
  const fresh = card("A new level", "A small dungeon to build on", () => playground.begin({ level: starter, shaders: {} }));
  showDialog("Open", ...group("Your work", own), ...group("Examples", [fresh, ...examples]), ...campaigns);
}

export function showDownloads({ work, level }: Playground, files: Files, commands: Commands): void {
  const name = work.fileName(level);
  const downloadPack = async (): Promise<void> => {
    const made = await commands.expect(["pack", work.folder, "-o", "/out/pack.zip"], files.bundle(work.folder));
    download(`${work.fileName(work.levels[0])}.zip`, made.files.get("/out/pack.zip") ?? "");
  };
  const cards = [
    card("As a level", `${name}.level: its text alone`, () => download(`${name}.level`, work.read(level))),
    card("As a pack", "A zip with everything, changed shaders and constants too", downloadPack),
    // A pack with errors is refused, and that must not keep anyone from saving what they have typed.
    ...work.changedShaders.map((shader) => card(shader, "This file alone", () => download(shader, work.read(`${work.folder}/shaders/${shader}`)))),
  ];
  showDialog("Download", make("p", { className: "dim" }, "Drop the file on Cresset, here or on the desktop, to play it."), make("div", { className: "cards" }, ...cards));
}

export async function showLink({ work, level }: Playground, commands: Commands): Promise<void> {
  const shared = work.share(level);
  const link = new URL(await writeLink(shared), location.href).href;
  // The level is tried with only what the link holds, as a friend will get it.
  const pack: Bundle = new Map([...packOf(shared)].map(([path, contents]) => [`/link/${path}`, contents]));
  await commands.expect(["check", `/link/${ONLY_LEVEL}`], pack).catch((error) => {
    throw new Error(`A link to this would not play, since it holds only the level and the shaders. ${reasonOf(error)}`);
  });
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  const field = make("input", { type: "text", value: link, readOnly: true, ariaLabel: "The link" });
  const holds = `It holds ${work.levels.length > 1 ? "this one level" : "the level"}${work.changedShaders.length ? " and your changes to the shaders" : ""}, in ${link.length.toLocaleString("en")} characters. No server keeps it.`;
  const caution = link.length > SAFE_LINK_LENGTH ? " Some chat programs cut a link this long; a downloaded pack always arrives whole." : "";
  showDialog(isCopied ? "Link copied" : "Copy this link", field, make("p", { className: "dim" }, holds + caution));
  field.select();
  field.focus();
  field.scrollLeft = 0;
}
