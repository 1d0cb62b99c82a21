export type Values = Record<string, string | number>;

/** An ICU message, as the build leaves it: words, and places for values. */
export type Message = string | readonly (string | Placeholder)[];
type Placeholder =
  | readonly [name: string, kind?: 'number', style?: 'percent']
  | readonly [name: string, kind: 'select' | 'plural', cases: Record<string, Message>];

/** Gives the function that fills in a language's messages. */
export function formatter(language: string) {
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language);
  const percentages = new Intl.NumberFormat(language, { style: 'percent' });

  return function format(message: Message, values: Values, count?: number): string {
    if (typeof message === 'string') return message;
    const parts = message.map((part) => {
      if (typeof part === 'string') return part === '#' && count !== undefined ? numbers.format(count) : part;
      const [name, kind, cases] = part;
      const value = values[name] ?? '';
      if (typeof cases !== 'object') return kind ? (cases ? percentages : numbers).format(+value) : value;
      if (kind === 'select') return format(cases[value] ?? cases.other ?? '', values, count);
      return format(cases[value] ?? cases[plurals.select(+value)] ?? cases.other ?? '', values, +value);
    });
    return parts.join('');
  };
}
