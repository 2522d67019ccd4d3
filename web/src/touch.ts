// Controls for a touch screen: a stick wherever the left thumb lands, looking with the right, and buttons.
import { byId } from "./dom";
import type { Game } from "./game";

const STICK_REACH = 44;
/** A drag of one pixel turns as far as this many counts of a mouse. */
const LOOK_SPEED = 2.6;

export class TouchControls {
  inUse = false;
  private readonly buttons = [...document.querySelectorAll<HTMLElement>("[data-button]")];
  private readonly surface = byId("touch-walk");
  private stick?: PointerEvent;
  private look?: PointerEvent;

  constructor(private readonly game: Game) {
    addEventListener("pointerdown", (event) => this.use(event.pointerType !== "mouse"), true);
    byId("canvas").addEventListener("keydown", () => this.use(false));
    // A tap would otherwise take the focus from the canvas, which pauses the game.
    byId("touch").addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    for (const button of this.buttons) {
      button.tabIndex = -1;
      button.onpointerdown = (): void => this.press(button, true);
      button.onpointerup = button.onpointercancel = (): void => this.press(button, false);
    }
    this.surface.onpointerdown = (event): void => this.begin(event);
    this.surface.onpointermove = (event): void => this.move(event);
    this.surface.onpointerup = this.surface.onpointercancel = (event): void => this.end(event);
  }

  /** Shows the buttons that have a use now. One that goes lets go of what it held. */
  show(names: string[]): void {
    if (!this.inUse) return;
    for (const button of this.buttons) {
      button.hidden = !names.includes(button.dataset.button ?? "");
      if (button.hidden && button.classList.contains("held")) this.press(button, false);
    }
    this.surface.hidden = !names.includes("walk");
    for (const finger of [this.stick, this.look]) if (finger && this.surface.hidden) this.end(finger);
  }

  private use(inUse: boolean): void {
    this.inUse = document.body.classList.toggle("touch", inUse);
    this.game.call("use_touch", inUse);
  }

  private press(button: HTMLElement, down: boolean): void {
    button.classList.toggle("held", down);
    this.game.call("touch_press", button.dataset.button ?? "", down);
  }

  private begin(event: PointerEvent): void {
    if (event.offsetX > this.surface.clientWidth / 2 || this.stick) {
      this.look = event;
    } else {
      this.stick = event;
      byId("stick").style.inset = `${event.offsetY}px auto auto ${event.offsetX}px`;
    }
  }

  private move(event: PointerEvent): void {
    if (event.pointerId === this.stick?.pointerId) {
      const right = event.clientX - this.stick.clientX, back = event.clientY - this.stick.clientY;
      const reach = Math.max(STICK_REACH, Math.hypot(right, back));
      this.push(right / reach, back / reach);
    } else if (event.pointerId === this.look?.pointerId) {
      const right = event.clientX - this.look.clientX, down = event.clientY - this.look.clientY;
      this.game.call("look", right * LOOK_SPEED, (down * LOOK_SPEED) / 2);
      this.look = event;
    }
  }

  private end({ pointerId }: PointerEvent): void {
    if (pointerId === this.look?.pointerId) this.look = undefined;
    if (pointerId !== this.stick?.pointerId) return;
    this.stick = undefined;
    byId("stick").style.inset = "";
    this.push(0, 0);
  }

  private push(right: number, back: number): void {
    byId("knob").style.translate = `${right * STICK_REACH}px ${back * STICK_REACH}px`;
    this.game.call("walk", right, back);
  }
}
