import * as v from 'valibot';

/** The version of `api/server`'s answer. The socket has none: it is private to one release. */
export const PROTOCOL_VERSION = 1;

export const NetworkSchema = v.object({ adapter: v.string(), address: v.string() });

/** What `GET api/server` answers. A page that gets anything else has no server behind it. */
const AboutSchema = v.object({
  protocol: v.number(),
  /** Where other devices can open the game, ending in `/`. */
  address: v.nullable(v.string()),
  /** Why there is no `address`. */
  noAddress: v.optional(v.picklist(['this-computer-only', 'no-network'])),
  /** If there is a choice of `address`, all of them, best first. Told only to a page on the server's own computer. */
  networks: v.optional(v.array(NetworkSchema)),
  /** Told only to a page that the server's own computer opened by its network address: where its teacher's pages are. */
  ownAddress: v.optional(v.string()),
  /** Idle days after which a table is deleted, and a class is set aside. */
  keepDays: v.object({ table: v.number(), class: v.number() }),
  /** For at least this many more days, a teacher who opens the class brings it back. */
  restoreDays: v.number(),
});

export type Network = v.InferOutput<typeof NetworkSchema>;
export type About = v.InferOutput<typeof AboutSchema>;
