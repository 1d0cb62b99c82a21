import './teach.css';
import { useLayoutEffect } from 'preact/hooks';
import { useLine } from '../online/use-line.ts';
import { go, type Route } from '../shell/route.ts';
import { keepClass } from './classes.ts';
import { Unopened } from './Unopened.tsx';
import { t } from './words.ts';

/** `#/teacher/SECRET`, the teacher's private link. It gives this device the class, and leaves the address bar. */
export default function TeachersLink({ route }: { route: Route }) {
  const [secret = ''] = route.rest;
  const state = useLine({ as: 'teacher', secret });
  const view = state.picture?.view;

  useLayoutEffect(() => {
    if (view?.role !== 'teacher') return;
    keepClass(view.code, secret);
    go(`/teach/${view.code}/lesson`, { replace: true });
  }, [view]);

  return <Unopened state={state} gone={t('badLink')} />;
}
