import type { Round } from '../../rules/round.ts';

export default function AskCoach(_props: { round: Round }) {
  return null;
}
