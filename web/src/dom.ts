// Making elements and messages. Words go in as text nodes, so nobody's text can become markup.

export const byId = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A notice stays until it is closed. */
export function notify(text: string): HTMLElement {
  const notices = byId("notices");
  [...notices.children].find((notice) => notice.firstChild?.textContent === text)?.remove();
  const close = make("button", { onclick: () => close.parentElement?.remove() }, "Close");
  return notices.appendChild(make("div", { className: "row" }, make("p", {}, text), close));
}

/** Covers the game with a reason why it cannot be shown. "" uncovers it. */
export function drawCurtain(text: string): void {
  byId("curtain").hidden = !text;
  byId("progress").hidden = true;
  byId("curtain-text").textContent = text;
}

export function showDialog(title: string, ...contents: Node[]): void {
  byId("dialog-title").textContent = title;
  byId("dialog-body").replaceChildren(...contents);
  if (!byId<HTMLDialogElement>("dialog").open) byId<HTMLDialogElement>("dialog").showModal();
}

export const closeDialog = (): void => byId<HTMLDialogElement>("dialog").close();

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
