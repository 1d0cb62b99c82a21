import type { Loaded } from '../client/use-loaded.ts';
import { common } from '../messages/common.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Layout.tsx';

/** Says so if a load has failed, and offers another try. */
export function LoadFailed({ stage, again }: Loaded<unknown>) {
  if (stage !== 'failed') return null;
  return (
    <Notice role="alert">
      <p>{common('loadFailed')}</p>
      <Button onClick={again}>{common('tryAgain')}</Button>
    </Notice>
  );
}
