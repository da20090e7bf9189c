export type Spot = { x: number; y: number; size: number };

/** An element's centre and width on screen. */
export function spot(element: Element): Spot {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: width };
}
