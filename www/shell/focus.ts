// Keeps keyboard and screen-reader focus somewhere sensible as screens and dialogs come and go.
//
// A scene is the open dialog, or else `main`. Markup can mark what greets the player in a scene with
// `data-greet`, and what a scene opens scrolled to with `data-reveal`.

/** Where focus goes when its element has left `parent`. `twin` is a control with the same action. */
export type Refuge = (parent: Element | null, twin?: HTMLElement) => HTMLElement | null | undefined;

const DIALOG = '[aria-modal="true"], dialog';

let refuge: Refuge = (_, twin) => twin;
/** A scene that was left, and what had focus in it. A redraw may replace that, but keeps its action. */
type Left = { name: string; element?: WeakRef<HTMLElement>; action?: string };
/** The way back from the present scene. One that has been backed out of is forgotten, and opens afresh. */
const trail: Left[] = [];

export const find = (selector: string, within: ParentNode = document): HTMLElement | null =>
  within.querySelector(selector);

const scene = (): HTMLElement | null => find(DIALOG) ?? find("#app main");

/** `data-scene` names a scene whose id changes with its contents. */
const nameOf = (element: HTMLElement | null): string =>
  `${element?.localName} ${element?.dataset.scene ?? element?.closest("[id]")?.id}`;

const control = (action: string | undefined, within: ParentNode): HTMLElement | undefined =>
  [...within.querySelectorAll<HTMLElement>("button[data-act]:enabled:not([hidden])")].find(
    (button) => button.dataset.act === action,
  );

export function setRefuge(choose: Refuge): void {
  refuge = choose;
}

function enter(element: HTMLElement | null, preventScroll = false): void {
  element?.focus({ preventScroll });
  if (element instanceof HTMLTextAreaElement) element.select();
}

export const focus = (selector: string): void => enter(find(selector));

/** A closing dialog gives focus back to where it was, which may be a field or stand outside `main`. */
function opener(now: HTMLElement, hasClosedDialog: boolean): HTMLElement | undefined {
  const place = trail.findIndex(({ name }) => name === nameOf(now));
  const last = place < 0 ? undefined : trail.splice(place)[0];
  const element = hasClosedDialog ? last?.element?.deref() : undefined;
  return element?.isConnected ? element : control(last?.action, now);
}

function arrive(now: HTMLElement, hasClosedDialog: boolean): void {
  const last = opener(now, hasClosedDialog);
  if (last) return last.focus({ preventScroll: hasClosedDialog });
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

function look() {
  const [before, focused] = [scene(), document.activeElement as HTMLElement | null];
  return { before, beforeName: nameOf(before), focused, parent: focused?.parentElement, action: focused?.dataset.act };
}

let noted: ReturnType<typeof look> | undefined;

export function noteFocus(): void {
  noted = look();
}

/** A mounted part that an edit has taken out of use. */
const isRetired = (element: Element | null): boolean =>
  Boolean(element?.matches("[data-part]:is(:disabled, [hidden])"));

/** Without `noteFocus` first, it takes it that only parts have changed. */
export function keepFocus(): void {
  if (!noted && !isRetired(document.activeElement)) return;
  const { before, beforeName, focused, parent = null, action } = noted ?? look();
  noted = undefined;
  const now = scene();
  if (!now) return;
  const isNew = nameOf(now) !== beforeName;
  const element = focused && focused !== document.body ? new WeakRef(focused) : undefined;
  if (isNew) trail.push({ name: beforeName, element, action });
  if (now instanceof HTMLDialogElement && !now.matches(":modal")) {
    opener(now, false);
    showModal(now);
  } else if (isNew) {
    arrive(now, Boolean(before?.matches(DIALOG)) && !now.matches(DIALOG));
  } else if (focused && (!focused.isConnected || isRetired(focused))) {
    (refuge(parent, control(action, now)) ?? find("h1", now))?.focus({ preventScroll: true });
  }
}

/** `inert` keeps Tab off the page behind a dialog; this keeps it out of the browser's own bars too. */
export function trapTab(event: KeyboardEvent): void {
  if (event.key !== "Tab") return;
  const stops = [
    ...document.querySelectorAll<HTMLElement>(
      '[aria-modal="true"] :is(button, textarea, input, select, a, [tabindex="0"])',
    ),
  ];
  if (!stops.length) return;
  const index = stops.indexOf(document.activeElement as HTMLElement);
  stops.at(event.shiftKey ? Math.max(index, 0) - 1 : (index + 1) % stops.length)?.focus();
  event.preventDefault();
}
