// Keeps keyboard and screen-reader focus somewhere sensible as screens and dialogs come and go.
//
// A scene is the open dialog, or else `main`. Markup can mark what greets the player in a scene with
// `data-greet`, and what a scene opens scrolled to with `data-reveal`.

/** Where focus goes when its element has left `parent`. `twin` is a control with the same action. */
export type Refuge = (parent: Element | null, twin?: HTMLElement) => HTMLElement | null | undefined;

const DIALOG = '[aria-modal="true"], dialog';

let refuge: Refuge = (_, twin) => twin;
/** The action of the control that last had focus in each scene still worth returning to. */
const left = new Map<string, string | undefined>();

export const find = (selector: string, within: ParentNode = document): HTMLElement | null =>
  within.querySelector(selector);

const scene = (): HTMLElement | null => find(DIALOG) ?? find("#app main");

/** `data-scene` names a scene whose id changes with its contents. */
const nameOf = (element: HTMLElement | null): string =>
  `${element?.localName} ${element?.dataset.scene ?? element?.closest("[id]")?.id}`;

const control = (action: string | undefined, within: ParentNode): HTMLElement | undefined =>
  [...within.querySelectorAll<HTMLElement>("button[data-act]")].find((button) => button.dataset.act === action);

export function setRefuge(choose: Refuge): void {
  refuge = choose;
}

function enter(element: HTMLElement | null, preventScroll = false): void {
  element?.focus({ preventScroll });
  if (element instanceof HTMLTextAreaElement) element.select();
}

export const focus = (selector: string): void => enter(find(selector));

function arrive(now: HTMLElement, opener?: HTMLElement): void {
  if (opener) return opener.focus();
  const usual = now.matches(DIALOG) ? (find("textarea", now) ?? find(".primary", now)) : find("h1", now);
  enter(find("[data-greet]", now) ?? usual, true);
  find("[data-reveal]", now)?.scrollIntoView({ block: "nearest" });
}

function showModal(dialog: HTMLDialogElement): void {
  dialog.removeAttribute("open");
  dialog.showModal();
  // A phone's Back gesture closes a dialog without a key, and the app must hear of it.
  dialog.onclose = () => document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
}

export function keepFocus(redraw: () => void): void {
  const [before, focused] = [scene(), document.activeElement as HTMLElement | null];
  const [beforeName, parent, action] = [nameOf(before), focused?.parentElement ?? null, focused?.dataset.act];
  redraw();
  const now = scene();
  if (!now) return;
  const isNew = nameOf(now) !== beforeName;
  if (isNew) left.set(beforeName, action);
  if (now instanceof HTMLDialogElement && !now.matches(":modal")) {
    showModal(now);
  } else if (isNew) {
    // What opened a dialog may stand outside `main`.
    arrive(now, control(left.get(nameOf(now)), before?.matches(DIALOG) && !now.matches(DIALOG) ? document : now));
    left.delete(nameOf(now));
  } else if (focused && !focused.isConnected) {
    (refuge(parent, control(action, now)) ?? find("h1", now))?.focus({ preventScroll: true });
  }
}

/** `inert` keeps Tab off the page behind a dialog; this keeps it out of the browser's own bars too. */
export function trapTab(event: KeyboardEvent): void {
  if (event.key !== "Tab") return;
  const stops = [
    ...document.querySelectorAll<HTMLElement>('[aria-modal="true"] :is(button, textarea, input, select, a)'),
  ];
  if (!stops.length) return;
  const index = stops.indexOf(document.activeElement as HTMLElement);
  stops.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % stops.length)?.focus();
  event.preventDefault();
}
