// The choice of language in both games' Settings.
import { key } from "./speech";
import { switchLanguage } from "./words";

const STORED = "pinbloom:language";

let failure = "";

/** As its own speakers call it. */
function ownName(tag: string): string {
  try {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return name[0].toLocaleUpperCase(tag) + name.slice(1);
  } catch {
    return tag;
  }
}

/** Fills the place that an app's markup has left, before that markup reaches the page. */
export function listLanguages(markup: Element): void {
  const place = markup.querySelector("#languages");
  if (!place) return;
  const { offered, language, words } = window.launch.speech;
  for (const lang of offered) {
    const button = Object.assign(document.createElement("button"), {
      lang,
      className: "button secondary",
      textContent: ownName(lang),
    });
    button.setAttribute("aria-pressed", `${lang === language}`);
    place.append(button);
  }
  const status = Object.assign(document.createElement("p"), { textContent: words[failure] ?? "" });
  status.setAttribute("role", "status");
  place.append(status);
}

async function pick(tag: string): Promise<void> {
  failure = "";
  if (!(await switchLanguage(tag))) {
    failure = key("language.unavailable");
    return void dispatchEvent(new Event("words"));
  }
  // The link's language would win again at the next load.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  localStorage[STORED] = tag;
}

export function followLanguage(): void {
  addEventListener("click", ({ target }) => {
    const control = (target as Element).closest<HTMLAnchorElement>("#languages button, a[href$='index.html']");
    // A link's language goes along to the other game.
    if (control?.href) control.search = location.search;
    // Where storage is blocked, the choice lasts as long as the page.
    else if (control) pick(control.lang).catch(() => undefined);
  });
  addEventListener("storage", ({ key, newValue }) => key === STORED && newValue && void switchLanguage(newValue));
}
