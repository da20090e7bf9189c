// What a colour-vision simulation makes of the page.

/** Every colour that the page paints with, as the browser has resolved it. */
export const paints = (page) =>
  page.evaluate(() => {
    const properties = ["color", "backgroundColor", "backgroundImage", "fill", "stroke", "stopColor", "boxShadow"];
    const shown = [...document.querySelectorAll("body, body *")].filter((each) => each.checkVisibility());
    const values = shown.flatMap((each) => properties.map((property) => getComputedStyle(each)[property]));
    return [...new Set(values.join().match(/rgba?\([^)]+\)/g))];
  });

/** Those that lean to red or to green, which neither deuteranopia nor protanopia leaves any of. */
export const redOrGreen = (colors) =>
  colors.filter((color) => {
    const [red, green] = color.match(/\d+/g).map(Number);
    return red > green * 1.25 + 12 || green > red * 1.25 + 60;
  });
