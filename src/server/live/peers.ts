import type { Cheer } from '../../protocol/messages.ts';

/** What instances tell each other about a room. All of it may be lost: the store holds the truth. */
export type Word = { code: string } & (
  | { type: 'stored'; revision: number }
  | { type: 'deleted' }
  | { type: 'give-way'; ms: number }
  | { type: 'here'; instance: string; ids: string[] }
  | { type: 'cheer'; by: string; cheer: Cheer }
);

export interface Peers {
  tell(word: Word): void;
  listen(listener: (word: Word) => void): void;
}
