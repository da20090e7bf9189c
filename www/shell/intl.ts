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
    return (count) => rules.select(+count);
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

export function intl(style: number, text: string): string {
  const { language } = window.launch.speech;
  // The player's own region, where it has the same language: es-MX writes 1,000 where es writes 1000.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  try {
    return (made[locale + style] ??= STYLES[style](locale))(text);
  } catch {
    // A site may offer a language under a name that is no tag.
    return STYLES[style]("en")(text);
  }
}
