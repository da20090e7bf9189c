// The browser's plurals, numbers, lists and dates, for `Style` in crates/words/src/intl.rs.
type Format = (text: string) => string;

const list = (options: Intl.ListFormatOptions) => (locale: string) => {
  const format = new Intl.ListFormat(locale, options);
  return (lines: string) => format.format(lines.split("\n"));
};

const date = (options: Intl.DateTimeFormatOptions) => (locale: string) => {
  const format = new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC", calendar: "gregory" });
  return (millis: string) => format.format(Math.min(+millis, 8e15));
};

const STYLES: ((locale: string) => Format)[] = [
  (locale) => {
    const rules = new Intl.PluralRules(locale);
    // A tap asks about the same few counts many times.
    const few = Array.from({ length: 64 }, (_, count) => rules.select(count));
    return (count) => few[+count] ?? rules.select(+count);
  },
  (locale) => new Intl.NumberFormat(locale).format as unknown as Format,
  list({}),
  list({ type: "disjunction" }),
  list({ style: "narrow" }),
  date({ weekday: "short" }),
  date({ day: "numeric", month: "long" }),
  date({ dateStyle: "long" }),
  date({ timeStyle: "short" }),
];

const made: Record<string, Format> = {};

/** The player's own region, where it has the same language: es-MX writes 1,000 where es writes 1000. */
const localeOf = (language: string): string =>
  navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

export function intl(style: number, text: string): string {
  const { language } = window.launch.speech;
  try {
    return (made[language + style] ??= STYLES[style](localeOf(language)))(text);
  } catch {
    // A site may offer a language under a name that is no tag.
    return STYLES[style]("en")(text);
  }
}

/** A browser is slow to make its first formats. Call while the wasm is on its way, so that no screen or tap waits. */
export const prepareIntl = (): void => STYLES.slice(0, 5).forEach((_, style) => intl(style, "1"));
