import { keptClasses } from '../../client/classes.ts';
import type { Route } from '../../platform/location.ts';
import { ClassScreens } from './ClassScreens.tsx';
import { Welcome } from './Welcome.tsx';
import { t } from './words.ts';

/** `#/teach`, and `#/teach/CODE/…` for a class whose secret this device has. */
export default function Teach({ route }: { route: Route }) {
  const [code, ...place] = route.rest;
  const kept = keptClasses().find((each) => each.code === code);
  if (kept) return <ClassScreens key={kept.secret} kept={kept} place={place} />;
  return <Welcome notice={code && t('notOnThisDevice')} />;
}
