import * as v from 'valibot';

/** The shape of something that is kept from one release to the next. */
export interface Format<Data> {
  version: number;
  schema: v.GenericSchema<unknown, Data>;
  /** For each earlier version, what turns its data into the next version's. One that cannot may throw. */
  migrations?: Record<number, (data: unknown) => unknown>;
}

export type Upgraded<Data> = { ok: true; data: Data } | { ok: false; fault: 'newer' | 'damaged' };

/** Data that was kept as `version`, in today's shape. */
export function upgrade<Data>(format: Format<Data>, version: number, kept: unknown): Upgraded<Data> {
  if (version > format.version) return { ok: false, fault: 'newer' };
  try {
    let data = kept;
    for (let from = version; from < format.version; from++) {
      const migrate = format.migrations?.[from];
      if (!migrate) return { ok: false, fault: 'damaged' };
      data = migrate(data);
    }
    return { ok: true, data: v.parse(format.schema, data, { abortEarly: true }) };
  } catch {
    return { ok: false, fault: 'damaged' };
  }
}

/** Throws if a version was raised with no migration, which would make all that users have kept look damaged. */
export function checkMigrations({ version, migrations }: Format<unknown>, name: string): void {
  for (let from = 1; from < version; from++) {
    if (!migrations?.[from]) throw new Error(`"${name}" has no migration from version ${from}`);
  }
}
