import type { Route } from '../../../platform/location.ts';
import { Projector } from './Projector.tsx';

/** `#/projector/CODE/KEY`, for a computer that should show the class and be able to do nothing else. */
export default function ProjectorAlone({ route }: { route: Route }) {
  const [code = '', projectorKey = ''] = route.rest;
  return <Projector key={projectorKey} code={code} projectorKey={projectorKey} />;
}
