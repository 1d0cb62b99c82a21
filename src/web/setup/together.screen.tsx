import { Setup } from './Setup.tsx';

export default function Together() {
  return <Setup />;
}
