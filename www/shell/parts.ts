// Edits the parts of a page that are mounted once: crates/shell/src/edit.rs.
import { afterAnswer } from "./answer";

let parts: Map<string, HTMLElement[]> | undefined;
const mountedClasses = new WeakMap<Element, string>();

/** Call whenever markup has been patched in, since parts may have come or gone. */
export function forgetParts(): void {
  parts = undefined;
}

/** The elements tagged with a `data-part`. */
export function part(name: string): HTMLElement[] {
  if (!parts) {
    parts = new Map();
    for (const element of document.querySelectorAll<HTMLElement>("[data-part]")) {
      const own = element.dataset.part ?? "";
      parts.set(own, [...(parts.get(own) ?? []), element]);
    }
  }
  return parts.get(name) ?? [];
}

function change(element: HTMLElement, attribute: string, value?: string): void {
  if (attribute === "text") {
    // Changing the text that is there spares making its box anew.
    (element.firstChild ?? element).textContent = value ?? "";
  } else if (attribute.startsWith("style:")) {
    element.style.setProperty(attribute.slice("style:".length), value ?? null);
  } else if (value === undefined) {
    element.removeAttribute(attribute);
  } else {
    if (attribute === "class" && !mountedClasses.has(element))
      mountedClasses.set(element, element.getAttribute("class") ?? "");
    const whole = attribute === "class" ? mountedClasses.get(element) + value : value;
    if (element.getAttribute(attribute) !== whole) element.setAttribute(attribute, whole);
  }
}

/**
 * Makes the edits of `Edit::packed`. The looks of what is inside `data-scenery` may wait for a tap's answer, as
 * may `aria-pressed`, which would restyle it. If `allMayWait`, so may all but a pin's hook.
 */
export function edit(packed: string, allMayWait: boolean): void {
  for (const [, name, attribute, value] of packed.matchAll(/\0(\S+) ([^ \0]+)(?: ([^\0]*))?/g)) {
    for (const element of part(name)) {
      const mayWait = allMayWait
        ? attribute !== "data-pin"
        : /^(class|href|style:|aria-pressed)/.test(attribute) && element.closest("[data-scenery]");
      if (mayWait) afterAnswer(() => change(element, attribute, value));
      else change(element, attribute, value);
    }
  }
}
