import * as v from 'valibot';
import { newToken } from '../../protocol/codes.ts';
import { type Player, PlayerSchema } from '../../table/players.ts';
import { stored } from '../platform/storage.ts';

// A device is shared, so it may hold several children's tickets to one room. Only a tab knows whose it is using.

const KeySchema = v.object({ code: v.string(), token: v.string() });
const TicketSchema = v.object({
  ...KeySchema.entries,
  kind: v.picklist(['table', 'class']),
  player: PlayerSchema,
  /** A table that nobody else has come to, and that has not started. */
  unused: v.boolean(),
  /** Only on a ticket that leads no further than the door of a class with a list or cards. */
  className: v.optional(v.string()),
});

const SittingSchema = v.object({
  ...KeySchema.entries,
  /** Who the token is, once it has entered a class. */
  pupil: v.optional(PlayerSchema),
  /** Whether it has had a seat or made an attempt, which a wrong tap would have to take along. */
  played: v.optional(v.boolean()),
  /** About when the device was last touched. */
  activeAt: v.optional(v.number()),
  /** The token of a second pupil at this device. */
  partner: v.optional(v.string()),
});

/** This tab's time in a room under one token. */
export type Sitting = v.InferOutput<typeof SittingSchema>;

/** A child's way back to their place at a table or in a class. */
export type Ticket = v.InferOutput<typeof TicketSchema>;

/** Enough for every class that shares a device in a week. The longest unused goes first. */
const MOST_TICKETS = 60;

const onDevice = stored('tickets', { schema: v.array(TicketSchema) });
const inTab = stored('ticket-in-use', {
  schema: v.object({ using: v.optional(SittingSchema), spare: v.optional(v.string()) }),
});

/** The latest first. */
export function tickets(): Ticket[] {
  return onDevice.current.value ?? [];
}

export function keepTicket(ticket: Ticket): void {
  // A place that was claimed back has a new token, and its old one is dead.
  const rest = others(ticket.token).filter(({ player }) => player.id !== ticket.player.id);
  onDevice.write([ticket, ...rest].slice(0, MOST_TICKETS));
  if (!ticket.unused) dropSpare(ticket.token);
}

export function forgetTicket(token: string): void {
  onDevice.write(others(token));
  dropSpare(token);
}

/** The token that this tab holds for a room. It lasts through a reload or a sleep. */
export function tokenInUse(code: string): string | undefined {
  return sittingIn(code)?.token;
}

export function sittingIn(code: string): Sitting | undefined {
  const using = inTab.read()?.using;
  return using?.code === code ? using : undefined;
}

export function holdToken(code: string, token: string | undefined): void {
  inTab.write({ ...inTab.read(), using: token ? { code, token } : undefined });
}

export function holdPartner(code: string, partner: string | undefined): void {
  changeSitting(code, { partner });
}

export function notePupil(code: string, pupil: Player, played: boolean): void {
  const before = sittingIn(code);
  changeSitting(code, { pupil, played: played || before?.played, activeAt: before?.activeAt ?? Date.now() });
}

export function noteActivity(code: string): void {
  changeSitting(code, { activeAt: Date.now() });
}

function changeSitting(code: string, changes: Partial<Sitting>): void {
  const using = sittingIn(code);
  if (using) inTab.write({ ...inTab.read(), using: { ...using, ...changes } });
}

/** Does nothing if the tab has since taken up a token for another room. */
export function releaseToken(code: string): void {
  if (tokenInUse(code)) inTab.write({ ...inTab.read(), using: undefined });
}

/** The token for a new table. It stays the same until that table is used, so asking again makes no second one. */
export function spareToken(): string {
  const tab = inTab.read();
  const spare = tab?.spare ?? newToken();
  inTab.write({ ...tab, spare });
  return spare;
}

function dropSpare(token: string): void {
  const tab = inTab.read();
  if (tab?.spare === token) inTab.write({ ...tab, spare: undefined });
}

function others(token: string): Ticket[] {
  return (onDevice.read() ?? []).filter((kept) => kept.token !== token);
}
