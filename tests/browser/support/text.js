// The page's words as a reader meets them.

/** Runs in the page. Whatever text is cut off, spills from its control or runs into other text, and any control under 48 pixels. */
export function misfits() {
  const scene =
    [...document.querySelectorAll("[role=dialog], [role=alertdialog], dialog[open]")].at(-1) ?? document.body;
  const [faults, lines, range] = [[], [], new Range()];
  const screen = new DOMRect(0, 0, document.documentElement.clientWidth, innerHeight);
  if (document.documentElement.scrollWidth > screen.width) faults.push("the page scrolls sideways");
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const texts = document.createTreeWalker(scene, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, holders] = [texts.currentNode.data.trim(), around(texts.currentNode.parentElement)];
    // Words that are only spoken are clipped away.
    const isSpoken = holders.some((each) => getComputedStyle(each).clipPath !== "none" || each.matches("noscript"));
    if (!text || isSpoken || !holders[0].checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.selectNode(texts.currentNode);
    const size = parseFloat(getComputedStyle(holders[0]).fontSize);
    for (const { left, right, top, bottom, width } of range.getClientRects()) {
      if (width < 1) continue;
      const middle = (top + bottom) / 2;
      const ink = { x: [left + 1, right - 1], y: [middle - size * 0.36, middle + size * 0.36] };
      const pill = holders[0].closest(".choices .button")?.getBoundingClientRect();
      if (pill && Math.min(left - pill.left, pill.right - right) < 4) faults.push(`"${text}" crowds its button's edge`);
      const [scrolls, seen] = [{}, structuredClone(ink)];
      for (const holder of [...holders.filter((each) => !each.matches("html, body")), null]) {
        const [box, style] = holder ? [holder.getBoundingClientRect(), getComputedStyle(holder)] : [screen, {}];
        for (const [axis, from, to, overflow] of [
          ["x", box.left, box.right, style.overflowX],
          ["y", box.top, box.bottom, style.overflowY],
        ]) {
          const holds =
            !holder || /hidden|clip/.test(overflow) || holder.matches("button, .note, .status, .plaque, .card");
          if (/auto|scroll/.test(overflow)) {
            scrolls[axis] = axis === "y" || holder.matches(".room, .exhibits");
            seen[axis] = [Math.max(seen[axis][0], from), Math.min(seen[axis][1], to)];
          }
          const isOut = ink[axis][0] < from || ink[axis][1] > to;
          if (isOut && !scrolls[axis] && (holds || /auto|scroll/.test(overflow)))
            faults.push(`"${text}" is outside ${holder?.className ?? "the screen"} in ${axis}`);
        }
      }
      lines.push({
        text,
        node: texts.currentNode,
        ...seen,
        floats: holders.find((each) => /auto|scroll/.test(getComputedStyle(each).overflowY)),
      });
    }
  }
  for (const control of scene.querySelectorAll("button, a, input, textarea")) {
    const { width, height, left, right } = (control.closest("label") ?? control).getBoundingClientRect();
    const isShown =
      control.checkVisibility({ visibilityProperty: true }) && !control.matches(".unseen, [data-cell], p a");
    if (isShown && (Math.min(width, height) < 47.9 || left < 0 || right > screen.width))
      faults.push(`${control.ariaLabel ?? control.textContent} is small or off the screen`);
  }
  const meet = (a, b) => Math.max(a[0], b[0]) < Math.min(a[1], b[1]);
  const controls = [...scene.querySelectorAll(".round, .button:not(.undo)")].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }),
  );
  lines.forEach((line, index) => {
    const others = lines.slice(0, index).filter((other) => other.node !== line.node && other.floats === line.floats);
    const near = controls
      .filter((each) => !each.contains(line.node) && (!line.floats || line.floats.contains(each)))
      .map((each) => {
        const box = each.getBoundingClientRect();
        const scroller = around(each).find((holder) => /auto|scroll/.test(getComputedStyle(holder).overflowY));
        return {
          text: each.ariaLabel ?? each.textContent,
          x: [box.left, box.right],
          y: scroller === line.floats ? [box.top, box.bottom] : [0, 0],
        };
      });
    for (const other of [...others, ...near])
      if (meet(line.x, other.x) && meet(line.y, other.y)) faults.push(`"${line.text}" runs into "${other.text}"`);
  });
  return [...new Set(faults)];
}

/** Runs in the page. All that is shown or spoken, but for what is marked as another language. */
export function allText() {
  const body = document.body.cloneNode(true);
  body
    .querySelectorAll("style, script, noscript, textarea, pre, code, #languages [lang]")
    .forEach((each) => each.remove());
  const labels = [...body.querySelectorAll("*")].flatMap((each) =>
    ["aria-label", "aria-valuetext", "alt", "title", "placeholder"].map((name) => each.getAttribute(name)),
  );
  return [document.title, body.textContent, ...labels.filter(Boolean)];
}
