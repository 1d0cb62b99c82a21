import * as v from 'valibot';
import { newToken } from '../../protocol/codes.ts';
import { MAX_DEVICE_KEYS } from '../../protocol/limits.ts';
import { TokenSchema } from '../../protocol/messages.ts';
import { type Player, PlayerSchema } from '../../table/players.ts';
import { stored } from '../platform/storage.ts';

// A device is shared, so only a tab knows who is using it.

const KeySchema = v.object({ code: v.string(), token: v.string() });

const TicketSchema = v.object({
  ...KeySchema.entries,
  kind: v.picklist(['table', 'class']),
  /** Who has the seat at a table. */
  player: PlayerSchema,
  /** A table that nobody else has come to, and that has not started. */
  unused: v.boolean(),
  className: v.optional(v.string()),
});
/** The way back to a seat at a table. For a class it is what the class knows this device by, and seats nobody. */
export type Ticket = v.InferOutput<typeof TicketSchema>;

const who = {
  /** Who the token is, once it has entered a class. */
  pupil: v.optional(PlayerSchema),
  /** Whether it has had a seat or made an attempt, which a wrong tap would have to take along. */
  played: v.optional(v.boolean()),
};

const SignInSchema = v.object({
  ...KeySchema.entries,
  ...who,
  /** About when the device was last touched. */
  activeAt: v.optional(v.number()),
  /** The token of a second pupil at this device, and who that is. */
  partner: v.optional(v.string()),
  second: v.optional(v.object(who)),
});
/** This tab's time in a room under one token. */
type SignIn = v.InferOutput<typeof SignInSchema>;

/** Longer than a break, and about as long as it takes a trolley of tablets to reach the next class. */
export const UNATTENDED_MS = 60 * 60_000;

const onDevice = stored('tickets', { schema: v.array(TicketSchema) });
const TabSchema = v.object({
  using: v.optional(SignInSchema),
  left: v.optional(SignInSchema),
  spare: v.optional(v.string()),
});
const inTab = stored('ticket-in-use', { schema: TabSchema });
const changeTab = (changes: v.InferOutput<typeof TabSchema>) => inTab.write({ ...inTab.read(), ...changes });

/** The latest first. */
export function tickets(): Ticket[] {
  return onDevice.current.value ?? [];
}

export function keepTicket(ticket: Ticket): void {
  // A place that was claimed back has a new token, and its old one is dead.
  const rest = (onDevice.read() ?? []).filter(
    ({ token, player }) => token !== ticket.token && player.id !== ticket.player.id,
  );
  const all = [ticket, ...rest];
  // A table lasts a week, and a class all year, so only tickets to tables make room: the longest unused goes first.
  const oldest = all.filter(({ kind }) => kind === 'table').slice(MAX_DEVICE_KEYS);
  onDevice.write(all.filter((each) => !oldest.includes(each)));
  if (!ticket.unused) dropSpare(ticket.token);
}

/** What a class knows this device by. The first is made up on the spot, and kept once it has been let in. */
export function deviceKeys(code: string): string[] {
  const kept = (onDevice.read() ?? []).filter((ticket) => ticket.code === code && ticket.kind === 'class');
  const keys = kept.map(({ token }) => token).filter((token) => v.is(TokenSchema, token));
  return keys.length > 0 ? keys.slice(0, MAX_DEVICE_KEYS) : [unkeptKey];
}

let unkeptKey = newToken();

export function keepClassTicket(code: string, className: string): void {
  const [token = unkeptKey] = deviceKeys(code);
  if (token === unkeptKey) unkeptKey = newToken();
  keepTicket({ code, token, kind: 'class', player: { id: code, animal: 'owl' }, unused: false, className });
}

function forgetTickets(isUnwanted: (ticket: Ticket) => boolean): void {
  const all = onDevice.read() ?? [];
  if (all.some(isUnwanted)) onDevice.write(all.filter((ticket) => !isUnwanted(ticket)));
  for (const { token } of all.filter(isUnwanted)) dropSpare(token);
}

/** A child's seats go. A class's ticket is the device's, and loses only the name that an earlier release put on it. */
export function forgetPlayer(isThem: (player: Player) => boolean): void {
  forgetTickets(({ kind, player }) => kind === 'table' && isThem(player));
  const unnamed = ({ id, animal }: Player) => ({ id, animal });
  const rest = onDevice.read();
  if (rest)
    onDevice.write(rest.map((each) => (isThem(each.player) ? { ...each, player: unnamed(each.player) } : each)));
}

export function forgetRoom(code: string): void {
  forgetTickets((ticket) => ticket.code === code);
}

/** A class's ticket stays, since it is the device's and not one child's. */
export function forgetSeat(token: string): void {
  forgetTickets((ticket) => ticket.token === token && ticket.kind === 'table');
  dropSpare(token);
}

/** The token that this tab holds for a room. It lasts through a reload or a sleep. */
export function tokenInUse(code: string): string | undefined {
  return signInTo(code)?.token;
}

export function signInTo(code: string): SignIn | undefined {
  const using = inTab.read()?.using;
  return using?.code === code ? using : undefined;
}

export function holdToken(code: string, token: string | undefined): void {
  changeTab({ using: token ? { code, token } : undefined });
}

export function holdPartner(code: string, partner: string | undefined): void {
  const using = signInTo(code);
  if (using?.partner && using.partner !== partner) noteLeft({ code, token: using.partner, ...using.second });
  changeSignIn(code, { partner, second: using?.partner === partner ? using?.second : undefined });
}

/** Notes who one of this tab's tokens has turned out to be. */
export function notePupil(code: string, token: string, pupil: Player, hasPlayed: boolean): void {
  const { using, left } = inTab.read() ?? {};
  const isSecond = using?.partner === token;
  const before = isSecond ? using?.second : using;
  const now = { pupil, played: hasPlayed || before?.played || (left?.token === token && left.played) };
  // Whoever left has been asked about by now, unless this is the child who stayed.
  if (!before?.pupil) changeTab({ left: undefined });
  changeSignIn(code, isSecond ? { second: now } : { ...now, activeAt: using?.activeAt ?? Date.now() });
}

/** The first of two pupils leaves the device to the second. */
export function passToPartner(code: string): void {
  const { partner, second, activeAt } = signInTo(code) ?? {};
  releaseToken(code);
  if (partner) changeTab({ using: { code, token: partner, ...second, activeAt } });
}

/** The pupil who last left this tab, if they played and it was not long ago. It may have been under a wrong name. */
export function lastLeft(code: string): SignIn | undefined {
  const left = inTab.read()?.left;
  return left?.code === code && Math.abs(Date.now() - (left.activeAt ?? 0)) < UNATTENDED_MS ? left : undefined;
}

function noteLeft({ code, token, pupil, played, activeAt = Date.now() }: SignIn): void {
  if (pupil && played) changeTab({ left: { code, token, pupil, played, activeAt } });
}

export function noteActivity(code: string): void {
  changeSignIn(code, { activeAt: Date.now() });
}

function changeSignIn(code: string, changes: Partial<SignIn>): void {
  const using = signInTo(code);
  if (using) changeTab({ using: { ...using, ...changes } });
}

/** Does nothing if the tab has since taken up a token for another room. */
export function releaseToken(code: string): void {
  const using = signInTo(code);
  if (!using) return;
  noteLeft(using);
  changeTab({ using: undefined });
}

/** The token for a new table. It stays the same until that table is used, so asking again makes no second one. */
export function spareToken(): string {
  const spare = inTab.read()?.spare ?? newToken();
  changeTab({ spare });
  return spare;
}

function dropSpare(token: string): void {
  if (inTab.read()?.spare === token) changeTab({ spare: undefined });
}
