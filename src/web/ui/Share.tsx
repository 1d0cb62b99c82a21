import { t } from '../messages/homework.ts';
import { download } from '../platform/download.ts';
import { Button } from './Button.tsx';
import { CopyLink } from './CopyLink.tsx';
import { Soft } from './Text.tsx';

/** A link to a file opens nowhere else, so from the one-file game its fragment travels alone. */
export const LINKS_TRAVEL = location.protocol !== 'file:';

export function sendable(link: string): string {
  return LINKS_TRAVEL ? link : link.slice(link.indexOf('#'));
}

/** A title as part of a file's name. */
export function fileWords(title: string): string {
  return title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? '';
}

/** The ways to send a homework or a hand-in. */
export function Share({ link, fileName }: { link: string; fileName: string }) {
  if (LINKS_TRAVEL) return <CopyLink label={t('share.link')} link={link} />;
  return (
    <>
      <Soft>{t('share.why')}</Soft>
      <CopyLink label={t('share.text')} link={sendable(link)} action={t('share.copy')} />
      <Button
        once
        onClick={() => download(`one-hundred-${fileWords(fileName)}.txt`, 'text/plain', `${sendable(link)}\n`)}
      >
        {t('share.file')}
      </Button>
    </>
  );
}
