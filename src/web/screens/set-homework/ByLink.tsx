import type { Homework } from '../../../classroom/homework/homework.ts';
import { homeworkForAll, homeworkWith, packHomework } from '../../../classroom/homework/homework.ts';
import type { NamedOwn } from '../../../classroom/homework/own.ts';
import { writeSlipCode } from '../../../classroom/homework/slip-code.ts';
import { reachable } from '../../client/server.ts';
import { titleOf } from '../../messages/homework.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice, Row, Stack } from '../../ui/Layout.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { FittedQrCode, QrCode } from '../../ui/QrCode.tsx';
import { LINKS_TRAVEL, Share } from '../../ui/Share.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './set-homework.module.css';
import { t } from './words.ts';

const SLIPS_ON_A_PAGE = 8;
/** A year group's slips would take too long to draw at each change. */
const MOST_NAMED_SLIPS = 60;

/** A laptop's address on the school's network. */
const PRIVATE_ADDRESS = /^https?:\/\/((10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|[\w-]+\.local)[:/]/;

interface Props {
  homework: Homework;
  /** `undefined` if the class could not be read. */
  owns: readonly NamedOwn[] | undefined;
}

const linkFor = (homework: Homework) => reachable(routes.homework(packHomework(homework)));

/** One link for the whole class. */
export function ByLink({ homework, owns }: Props) {
  const forAll = homeworkForAll(homework, owns ?? []);
  const link = linkFor(forAll.homework);
  return (
    <>
      {!owns && <Notice role="alert">{t('unread')}</Notice>}
      {!forAll.isWhole && <Notice role="alert">{t('tooMany')}</Notice>}
      <Share link={link} fileName={titleOf(homework)} />
      {PRIVATE_ADDRESS.test(link) && <Notice>{t('schoolOnly')}</Notice>}
      <Row centred gap={4}>
        {LINKS_TRAVEL && (
          <FittedQrCode link={link} label={t('qr')}>
            <Soft>{t('noQr')}</Soft>
          </FittedQrCode>
        )}
        <Stack>
          <a href={link}>{t('link')}</a>
          <Button onClick={() => print()}>{t('print')}</Button>
        </Stack>
      </Row>
      <Soft>{t(LINKS_TRAVEL ? 'how' : 'how.file')}</Soft>
      {forAll.homework.own && <Soft>{t('byName')}</Soft>}
    </>
  );
}

/** A code that is typed cannot hold a whole class, so where children differ each has a slip of their own. */
export function Slips({ homework, owns = [], about }: Props & { about: string }) {
  const forAll = homeworkForAll(homework, owns).homework;
  const slips =
    forAll.own && owns.length <= MOST_NAMED_SLIPS
      ? owns.map((own) => ({ name: own.name, its: homeworkWith(homework, own) }))
      : Array.from({ length: SLIPS_ON_A_PAGE }, () => ({ name: '', its: forAll }));
  const address = reachable(routes.homework()).replace(/^https:\/\//, '');
  return (
    <div class={css.slips}>
      {slips.map(({ name, its }, place) => (
        <div key={place}>
          <Stack gap={1}>
            <Logo />
            {name && <b translate={false}>{name}</b>}
            <b>{titleOf(homework)}</b>
            <p>{about}</p>
            <p>{t(LINKS_TRAVEL ? 'slip' : 'slip.file')}</p>
          </Stack>
          {LINKS_TRAVEL && <QrCode link={linkFor(its)} label="" />}
          <p class={css.typed}>
            {LINKS_TRAVEL && t('slip.noCamera', { address })} <code translate={false}>{writeSlipCode(its)}</code>
          </p>
        </div>
      ))}
    </div>
  );
}
