import type { View } from '../../table/view.ts';

export default function LookBack(_props: { view: View; mine: readonly string[] }) {
  return null;
}
