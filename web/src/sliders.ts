// A slider for each number of each shader constant.
import { byId, make } from "./dom";
import type { Constant } from "./program";

/** A value shows while it is dragged, and is kept when it is let go. */
type Tune = (name: string, value: string, keeps: boolean) => void;

function sliderOf({ name, type, min, max, meaning, values }: Constant, tune: Tune): HTMLElement {
  const step = type === "int" || type === "bool" ? "1" : String(10 ** Math.floor(Math.log10((max - min || 1) / 100)));
  const numbers = values.map((_, index) => {
    const ariaLabel = values.length > 1 ? `${name} ${index + 1}` : name;
    const range = make("input", { type: "range", min: String(min), max: String(max), step, ariaLabel });
    const field = make("input", { type: "number", step: "any", ariaLabel: `${ariaLabel}, as a number` });
    const send = (from: HTMLInputElement, keeps: boolean): void => {
      if (from.value === "") return;
      (from === range ? field : range).value = from.value;
      const words = numbers.map(([, each]) => (type === "bool" ? String(each.valueAsNumber > 0) : each.value));
      tune(name, words.join(", "), keeps);
    };
    range.oninput = (): void => send(range, false);
    range.onchange = (): void => send(range, true);
    field.onchange = (): void => send(field, true);
    return [range, field];
  });
  const label = make("div", { className: "dim" }, make("b", {}, name), meaning);
  return make("div", { className: "slider" }, label, ...numbers.flat());
}

export class Sliders {
  private layout = "";

  constructor(private readonly tune: Tune) {}

  /** The sliders are made again only when the list has changed, so that one in use keeps the focus. */
  show(constants: Constant[]): void {
    const panel = byId("sliders");
    const layout = JSON.stringify(constants, ["name", "type", "min", "max", "meaning"]);
    if (layout !== this.layout) panel.replaceChildren(...constants.map((constant) => sliderOf(constant, this.tune)));
    this.layout = layout;
    const values = constants.flatMap((constant) => constant.values.flatMap((value) => [value, value]));
    panel.querySelectorAll("input").forEach((input, index) => {
      if (input !== document.activeElement) input.valueAsNumber = values[index];
    });
  }
}
