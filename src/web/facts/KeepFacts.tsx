import type { Attempt } from '../../arithmetic/attempt.ts';
import type { Player } from '../../table/players.ts';

export default function KeepFacts(_props: { players: readonly Player[]; attempts: readonly Attempt[] }) {
  return null;
}
