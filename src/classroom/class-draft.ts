import { rarestAnimals, toldApart } from '../learning/names.ts';
import type { Child } from '../learning/roster.ts';
import { reported } from '../learning/roster.ts';
import type { ChildSettings } from '../learning/settings.ts';
import type { Senders, Source } from '../learning/sources.ts';
import type { Animal } from '../table/players.ts';
import type { Course } from './lessons/course.ts';
import type { Contents } from './moving.ts';

/** A class, whether a server or the teacher's browser keeps it. Its keeper files each attempt under a source's id. */
export interface Class {
  name: string;
  /** What a new child gets. */
  settings: ChildSettings;
  course: Course;
  children: readonly Child[];
  sources: ReadonlyMap<string, Source>;
}

/** What became of a hand-in. */
export const ARRIVALS = ['added', 'waiting', 'replaced', 'already'] as const;

/** A class in the middle of one change. It keeps hand-ins by device, so that thousands take no longer each than one. */
export class Draft implements Senders {
  name: string;
  settings: ChildSettings;
  course: Course;
  readonly children: Map<string, Child>;
  readonly sources = new Map<string, Source>();
  readonly handIns = new Map<string, Contents>();
  readonly arrivals: (typeof ARRIVALS)[number][] = [];
  readonly at: number;
  readonly most: number;
  private attemptsLeft: number;
  private readonly byDevice = new Map<string, Set<string>>();
  private readonly byChild = new Map<string | null, Set<string>>();

  constructor(before: Class, at: number, most: number, mostAttempts: number) {
    this.name = before.name;
    this.settings = before.settings;
    this.course = before.course;
    this.children = new Map(before.children.map((child) => [child.player.id, child]));
    this.at = at;
    this.most = most;
    this.attemptsLeft = mostAttempts;
    for (const source of before.sources.values()) this.putSource(source);
  }

  /** Whether a child has a row that can hold sources. */
  has(id: string): boolean {
    return this.children.has(id) && this.children.get(id)?.mergedInto === undefined;
  }

  /** Counts attempts that have been unpacked, and says whether the change may go on. */
  hasRoomFor({ length }: Contents['attempts']): boolean {
    this.attemptsLeft -= length;
    return this.attemptsLeft >= 0;
  }

  /** Later than a row's last change, even on a computer whose clock is behind. */
  after(row: { changedAt: number } | undefined): number {
    return Math.max(this.at, (row?.changedAt ?? 0) + 1);
  }

  from(device: string): Source[] {
    return this.counted(this.byDevice.get(device)).filter((source) => source.device === device);
  }

  devicesOf(child: string): string[] {
    return this.counted(this.byChild.get(child)).flatMap((source) => (source.child === child ? source.device : []));
  }

  addChild(id: string, name: string, animal?: Animal): void {
    const [rarest = 'fox'] = rarestAnimals([...this.children.values()].map(({ player }) => player));
    const player = { id, animal: animal ?? rarest, ...(name && { name }) };
    this.putChild({ player, settings: this.settings, changedAt: this.at }, true);
  }

  changeChild(id: string, { name, ...changes }: Partial<Child> & { name?: string }): void {
    const before = this.children.get(id);
    if (!before) return;
    const player = name === undefined ? before.player : { ...before.player, name: name || undefined };
    const isBack = before.mergedInto !== undefined && 'mergedInto' in changes;
    this.putChild({ ...before, ...changes, player, changedAt: this.after(before) }, name !== undefined || isBack);
  }

  putChild(child: Child, renumber: boolean): void {
    const others = () => reported([...this.children.values()]).map(({ player }) => player);
    this.children.set(child.player.id, renumber ? { ...child, player: toldApart(child.player, others()) } : child);
  }

  changeSource(id: string, child: string | null, deleted = false): void {
    const before = this.sources.get(id);
    if (!before || (before.child === child && Boolean(before.deletedAt) === deleted)) return;
    this.putSource({ ...before, child, deletedAt: deleted ? this.at : undefined, changedAt: this.after(before) });
  }

  putSource(source: Source): void {
    this.sources.set(source.id, source);
    if (!source.handIn || !source.device) return;
    this.byDevice.set(source.device, (this.byDevice.get(source.device) ?? new Set<string>()).add(source.id));
    this.byChild.set(source.child, (this.byChild.get(source.child) ?? new Set<string>()).add(source.id));
  }

  /** Gives what merged rows hold to the children they were merged into. A row that has nobody to give it to comes back. */
  emptyMergedRows(): void {
    for (const { id, child, deletedAt, kind } of this.sources.values()) {
      if (child === null || this.has(child)) continue;
      const passed = new Set([child]);
      for (const row of passed) passed.add(this.children.get(row)?.mergedInto ?? row);
      const heir = [...passed].find((row) => this.has(row));
      if (heir || kind === 'hand-in') this.changeSource(id, heir ?? null, Boolean(deletedAt));
      else this.changeChild(child, { mergedInto: undefined });
    }
  }

  private counted(ids: Iterable<string> = []): Source[] {
    return [...ids].flatMap((id) => this.sources.get(id) ?? []).filter(({ deletedAt }) => !deletedAt);
  }
}
