// Follows a link within the report: opens the folds around its target, and starts the replay that it names.
document.addEventListener("click", (event) => {
  const link = /** @type {HTMLElement} */ (event.target).closest?.(".report a[href^='#']");
  const target = link && document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
  if (!target) return;
  // The Workbench reads its own address, so that must not change.
  event.preventDefault();
  for (let fold = target.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  const [attempt, replays] = [link.getAttribute("data-attempt"), target.querySelector("select")];
  if (attempt && replays) {
    replays.selectedIndex = Number(attempt);
    replays.dispatchEvent(new Event("input", { bubbles: true }));
  }
  target.querySelector("summary")?.focus();
  target.scrollIntoView();
});
