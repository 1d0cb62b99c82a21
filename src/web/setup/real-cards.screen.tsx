import { Setup } from './Setup.tsx';

export default function RealCards() {
  return <Setup realCards />;
}
