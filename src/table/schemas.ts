export { AttemptSchema } from '../arithmetic/attempt.ts';
export { IdSchema, TimeSchema, text, wholeNumber } from '../arithmetic/fields.ts';
export { SumSchema } from '../arithmetic/sum.ts';
export { CommandSchema } from './commands.ts';
export { EventSchema } from './events.ts';
export { PlayerSchema } from './players.ts';
export { SettingsSchema } from './settings.ts';
