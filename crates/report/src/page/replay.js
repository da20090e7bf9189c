// Steps through an attempt. The report has worked out every position, so this knows no rules.
// It listens on the document, so it serves a standalone report and the Workbench alike.
(() => {
  const SLOTS = 3;
  /** @type {Record<string, string>} */
  const STEPS = {
    level_start: "opened the board",
    level_resume: "came back to the board",
    undo: "undid a move",
    rewind: "rewound",
    restart: "restarted",
    hint: "asked for a hint",
    dead_end: "met a dead end",
    jam: "jammed",
    level_complete: "solved it",
  };

  /** @param {string} letters */
  const indices = (letters) => [...letters].map((letter) => letter.charCodeAt(0) - 65);

  /** @param {HTMLElement} replay @param {string} position @param {number} released */
  function draw(replay, position, released) {
    const [pins, free, braces, ...trays] = position.split(",").map(indices);
    const screws = replay.querySelectorAll("defs > .screw");
    /** @type {Record<string, number[]>} The indices of each kind of part that show. */
    const shown = { plate: braces, buried: braces, sunk: pins, bolt: [...free, released] };
    for (const part of replay.querySelectorAll("[data-part]")) {
      const [kind, index] = (part.getAttribute("data-part") ?? "").split("-");
      if (shown[kind]) part.classList.toggle("gone", !shown[kind].includes(Number(index)));
      part.classList.toggle("released", kind === "bolt" && Number(index) === released);
    }
    replay.querySelectorAll(".still-slot").forEach((slot, at) => {
      slot.querySelector(".screw")?.remove();
      const screw = screws[trays[Math.floor(at / SLOTS)][at % SLOTS]];
      if (screw) slot.append(screw.cloneNode(true));
    });
  }

  /** @param {Event} event */
  function update(event) {
    const control = /** @type {HTMLElement} */ (event.target);
    const replay = /** @type {HTMLElement | null} */ (control.closest?.(".replay"));
    if (!replay || (event.type === "click" && !control.dataset.step)) return;
    const chosen = /** @type {HTMLSelectElement} */ (replay.querySelector("select")).value;
    const slider = /** @type {HTMLInputElement} */ (replay.querySelector("input"));
    const caption = /** @type {HTMLElement} */ (replay.querySelector(".caption"));
    const frames = (chosen || "0,0,level_start").split(" ");

    slider.max = String(frames.length - 1);
    slider.valueAsNumber = control.matches("select") ? 0 : slider.valueAsNumber + Number(control.dataset.step ?? 0);
    const [position, seconds, what] = frames[slider.valueAsNumber].split(",");
    const pin = parseInt(what);
    const lost = what.endsWith("!") ? ", which lost the game" : "";
    const step = STEPS[what] ?? `released pin ${replay.dataset.pins?.split(" ")[pin]}${lost}`;

    draw(replay, replay.dataset.positions?.split(" ")[Number(position)] ?? "", pin);
    replay.classList.toggle("playing", chosen !== "");
    replay.querySelector(".transport")?.toggleAttribute("hidden", chosen === "");
    caption.textContent = chosen
      ? `Step ${slider.valueAsNumber + 1} of ${frames.length}, at ${seconds} s: ${step}.`
      : (caption.dataset.summary ?? "");
  }

  for (const kind of ["input", "click"]) document.addEventListener(kind, update);
})();
