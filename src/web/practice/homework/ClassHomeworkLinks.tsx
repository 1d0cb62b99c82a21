import { writeCode } from '../../../protocol/codes.ts';
import { seenPupils } from '../../client/class-homework.ts';
import { t } from '../../messages/homework.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';

/** The way to each class whose homework this device has seen. It works with no connection too. */
export function ClassHomeworkLinks() {
  const classes = new Map(seenPupils()?.map(({ code, className }) => [code, className || writeCode(code)]));
  return (
    <>
      {[...classes].map(([code, name]) => (
        <LinkButton key={code} look="primary" big href={routes.join(code)}>
          {t('forClass', { name })}
        </LinkButton>
      ))}
    </>
  );
}
