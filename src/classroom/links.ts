// The one place where a link is repaired, after mail, chat or a mail filter has been at it.

/** A part of a link whose shape says where it ends, so that it can be told from a gap within it and the words after it. */
interface Part {
  shape: RegExp;
  capitals?: true;
}

const CODE: Part = { shape: /^[ /]+((?:[a-z][ +=>-]*){3}(?:\d[ +=>-]*){3}\d)(?!\d)/i, capitals: true };
const CARD: Part = { shape: /^[ /]+((?:[a-z\d][ +=>-]*){5}[a-z\d])(?![a-z\d])/i, capitals: true };
const KEY: Part = { shape: /^[ /]+((?:[a-z\d][ +=>-]*){31}[a-z\d])/i };
/** It may run on into other words, since a payload says how long it is. */
const PAYLOAD: Part = { shape: /^ ?\/[ /]*([a-z\d][a-z\d =>|]*)/i };

/** Every screen that `web/routes.ts` can link to, with the parts of known shape that its links begin with. */
const SCREENS = {
  home: [],
  play: [],
  together: [],
  'real-cards': [],
  learn: [],
  'make-100': [],
  facts: [],
  practise: [],
  'whole-class': [],
  homework: [PAYLOAD],
  'set-homework': [],
  'hand-ins': [],
  'hand-in': [PAYLOAD],
  class: [],
  lessons: [],
  print: [],
  privacy: [],
  online: [],
  join: [CODE],
  card: [CODE, CARD],
  teacher: [KEY],
  teach: [CODE],
  projector: [CODE, KEY],
} satisfies Record<string, Part[]>;
export type ScreenName = keyof typeof SCREENS;

export interface Link {
  screen: ScreenName;
  /** Its code, key or payload, as many of them as could be made out. */
  parts: string[];
  /** What follows those, such as `/hand-in` or `?facts=7x8`. */
  rest: string;
  /** The whole route, as `location.hash` would give it. */
  hash: string;
}

/** A line may have ended between any two characters. */
const gapped = (word: string) => [...word].join(' ?');
/** `%23`, escaped any number of times, and with whatever a filter writes in place of `%`. */
const escaped = (sign: string, hex: string) => `${sign} ?(?:2 ?5 ?)*(?:${hex})`;

const NAMED_SIGNS: Record<string, string> = { amp: '&', gt: '>', lt: '<', quot: '"', nbsp: ' ', shy: '', num: '#' };
/** From the `://` of the address within. */
const PROOFPOINT_2 = new RegExp(`${escaped('-', '3 ?a')} ?(?:_ ?_|${escaped('-', '2 ?f')})[\\w .-]*`, 'gi');
const PROOFPOINT_3 = new RegExp(escaped('\\*', '2 ?[36bcf]|3 ?[adf]'), 'gi');
const PERCENT = new RegExp(`(?:${escaped('%', '[\\da-f] ?[\\da-f]')})+`, 'gi');

/** Takes off one layer of wrapping. Where a line ended it leaves a space, which may or may not end the link. */
function unwrapped(text: string): string {
  return (
    text
      .replace(/=\r?\n|<\/?wbr ?\/?>|[\\\p{Cf}]/giu, '')
      .replace(/&(?:#(\d{1,4})|#x([\da-f]{1,4})|([a-z]{2,4}));/gi, (all, decimal, hex, name) =>
        name ? (NAMED_SIGNS[name] ?? all) : String.fromCharCode(Number(decimal ?? `0x${hex}`)),
      )
      .replace(/<br ?\/?>/gi, ' ')
      .replace(/(?:\s|>+ )[\s>|]*/g, ' ')
      .replace(/\p{Pd}/gu, '-')
      // Quoted-printable, which the values of our own parameters can look like.
      .replace(/(facts=|class=)(?!3D)|=([\dA-F]{2})/g, (_, ours, hex) => ours ?? `%${hex}`)
      .replace(PROOFPOINT_2, (link) => link.replace(/_/g, '/').replace(/-/g, '%'))
      .replace(PROOFPOINT_3, (sign) => `%${sign.slice(1)}`)
      .replace(PERCENT, decoded)
      // The end of an address within Proofpoint's or Check Point's.
      .replace(/_{2,3}[;.]/g, '"')
  );
}

function decoded(escapes: string): string {
  const bytes = escapes.replace(/ /g, '').split('%').slice(1);
  const text = new TextDecoder().decode(Uint8Array.from(bytes, (hex) => Number.parseInt(hex.slice(-2), 16)));
  // In a query, a bare plus would be a space.
  return text.replace(/\+/g, '%2B');
}

const MOST_LAYERS = 5;
const NAMES = Object.keys(SCREENS).map(gapped).join('|');
const START = new RegExp(
  [
    // Proofpoint writes `*` for `#`. A bare address may have lost its `#`.
    `(?:[#*] ?/|^[#/])[ /]*(${NAMES})(?![\\w-])`,
    // Whatever became of the `#`, no other site's address goes on like this.
    '/(hand-in|homework)(?=/[a-z2-7]{40})',
  ].join('|'),
  'gi',
);
/** Room for the longest payload, with a gap after every character. */
const LONGEST = 5000;

/**
 * Every link of ours in any text, or in a bare `#…` or path, as it was before it was escaped, wrapped, quoted,
 * put in capitals or run into a sentence. What cannot be made out is left as it is, for its screen to refuse.
 */
export function findLinks(within: string): Link[] {
  const inside = inBase64(within);
  return [within, ...inside, ...inside.flatMap(inBase64)].flatMap((wrapped) => {
    let text = wrapped;
    for (let layer = 0, before = ''; layer < MOST_LAYERS && text !== before; layer++) {
      [before, text] = [text, unwrapped(text)];
    }
    return [...text.matchAll(START)].map(({ 0: start, 1: name, 2: otherName = '', index }, place, all) => {
      const from = index + start.length;
      return linkOf(name ?? otherName, text.slice(from, Math.min(from + LONGEST, all[place + 1]?.index ?? Infinity)));
    });
  });
}

function linkOf(name: string, after: string): Link {
  const screen = name.replace(/ /g, '').toLowerCase() as ScreenName;
  // Ids and seeds have a case, which is only given up if the whole link was put in capitals.
  let rest = name === name.toUpperCase() ? after.toLowerCase() : after;
  const parts: string[] = [];
  for (const { shape, capitals } of SCREENS[screen] as Part[]) {
    const [written, part] = shape.exec(rest) ?? [];
    if (!written || !part) break;
    const bare = part.replace(/\W/g, '');
    parts.push(capitals ? bare.toUpperCase() : bare.toLowerCase());
    rest = rest.slice(written.length);
  }
  // A sentence adds its punctuation, and a filter its own parameters.
  const [untilOthers = ''] = rest.split(/["<>()[\]{}“”‘’«»#]/, 1);
  const [, path = '', query = ''] = /^(\/[^?&]*)?(\?[^?]*)?/.exec(untilOthers) ?? [];
  // A list of facts may have spaces in it, but no words.
  const asked = query.replace(/ [^\d x×*+%,;].*/i, '');
  rest = ((parts.length > 0 ? path.replace(/ .*/, '') : path) + asked).replace(/[ .,;:!?'*/…]{1,20}$/, '');
  return { screen, parts, rest, hash: new URL(`#/${[screen, ...parts].join('/')}${rest}`, 'http://any').hash };
}

/** A saved mail's body, or an address inside a filter's own. Either may begin at any character of a run. */
function inBase64(text: string): string[] {
  // Two dashes begin a mail's next part.
  const joined = text.replace(/\n--/g, ' ').replace(/=\r?\n/g, '');
  return (joined.match(/[\w+/-]{40}[\w+/\r\n-]*/g) ?? []).flatMap((run) => {
    // A payload is such a run too, but is all of one case.
    if (!/[a-z]/.test(run) || !/[A-Z]/.test(run)) return [];
    const digits = run
      .replace(/[\r\n]/g, '')
      .replace(/-/g, '+')
      .replace(/_/g, '/');
    return [0, 1, 2, 3]
      .map((skipped) => atob(digits.slice(skipped, (digits.length - skipped) % 4 === 1 ? -1 : undefined)))
      .filter((inside) => /#\/[a-z]{4}|https?[:%]/i.test(inside));
  });
}
