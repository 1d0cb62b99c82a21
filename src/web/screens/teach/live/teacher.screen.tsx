import { useLayoutEffect } from 'preact/hooks';
import { keepClass, readKey } from '../../../client/classes.ts';
import { useChannel } from '../../../client/socket/use-channel.ts';
import { go, type Route } from '../../../platform/location.ts';
import { routes } from '../../../routes.ts';
import { KeyForm } from './KeyForm.tsx';
import { Unopened } from './Unopened.tsx';
import { t } from './words.ts';

/** `#/teacher/SECRET`, the teacher's private link. It gives this device the class, and leaves the address bar. */
export default function TeachersLink({ route }: { route: Route }) {
  const [written = ''] = route.rest;
  const secret = readKey(written) ?? written;
  const state = useChannel({ as: 'teacher', secret });
  const view = state.snapshot?.view;

  useLayoutEffect(() => {
    if (view?.role !== 'teacher') return;
    keepClass(view.code, secret);
    go(routes.teach(view.code, 'week'), { replace: true });
  }, [view]);

  return (
    <Unopened state={state} gone={t('badLink')}>
      <KeyForm />
    </Unopened>
  );
}
