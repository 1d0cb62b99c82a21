import { newToken } from '../../src/protocol/tokens.ts';
import { DEFAULT_SETTINGS } from '../../src/table/settings.ts';
import { type Line, type LineState, openLine } from '../../src/web/online/line.ts';

const lines = new Set<Line>();

export function closeLines(): void {
  for (const line of lines) line.close();
  lines.clear();
}

/** The page's own client. It is closed by `closeLines`. */
export function lineTo(url: string, patience?: number): Line {
  const line = openLine({ url, patience });
  lines.add(line);
  return line;
}

/** Resolves with the line's state once it meets the condition. */
export function until(line: Line, condition: (state: LineState) => unknown): Promise<LineState> {
  return new Promise((resolve) => line.subscribe((state) => condition(state) && resolve(state)));
}

/** Makes a table and enters it. */
export async function hostTable(line: Line, settings = {}) {
  const token = newToken();
  const { code } = await line.ask('open-table', {
    token,
    animal: 'fox',
    settings: { ...DEFAULT_SETTINGS, ...settings },
  });
  line.enter({ as: 'player', code, token });
  const { picture } = await until(line, (state) => state.picture);
  return { code, token, id: picture.view.me.id };
}

export const act = (line: Line, action) => line.ask('act', { id: newToken(), action });
