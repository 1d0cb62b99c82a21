import { useMemo } from 'preact/hooks';
import { firstAttempts, isRightFirstTime } from '../../../arithmetic/attempt.ts';
import { handInLink, isFinished } from '../../../classroom/homework/hand-in.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import SavedFor from '../../board/players/SavedFor.tsx';
import { workIdOf } from '../../client/assignments.ts';
import type { DevicePlayer } from '../../client/facts/child.ts';
import { listOf, writeDate } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { t, titleOf } from '../../messages/homework.ts';
import { showEquation } from '../../messages/numbers.ts';
import { thisPage } from '../../platform/location.ts';
import { Parts } from '../../practice/homework/Checklist.tsx';
import css from '../../practice/homework/homework.module.css';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Grid, Notice, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { FittedQrCode } from '../../ui/QrCode.tsx';
import { Share, sendable } from '../../ui/Share.tsx';
import { Soft, Verbatim } from '../../ui/Text.tsx';
import type { LinkedWork } from './linked-work.ts';

/** The link to send, and the same as a page to print or a code for the teacher's camera. */
export function HandInPage({ work, child, checklist }: { work: LinkedWork; child: DevicePlayer; checklist: string }) {
  const { homework, attempts, done } = work;
  const who = { name: child.name ?? '', animal: child.animal, work: workIdOf(work), sender: child.id.slice(0, 8) };
  const link = useMemo(
    () => handInLink(thisPage(), { ...who, homework, done, attempts }),
    [attempts.length, JSON.stringify([who, done])],
  );
  const firsts = firstAttempts(attempts);
  const missed = [
    ...new Set(
      firsts.filter((first) => !isRightFirstTime(first)).map(({ sum }) => showEquation(sum).replace(/ /g, '\u00a0')),
    ),
  ];

  return (
    <Page title={t('handIn.title')}>
      {!isFinished(homework, done) && (
        <Notice data-screen-only>
          <p>{t('handIn.early')}</p>
          <LinkButton href={checklist}>{t('whatsLeft')}</LinkButton>
        </Notice>
      )}
      <Grid column="19rem" gap={4} class={css.handIn}>
        <Stack gap={4}>
          <Panel data-screen-only>
            <h2>{t('handIn.send')}</h2>
            <Share link={link} fileName={`${child.name} ${titleOf(homework)}`} />
            <Soft>
              <a href={link}>{t('handIn.link')}</a>: {t('handIn.holds')}
            </Soft>
          </Panel>
          <Panel>
            <Row class={css.greeting}>
              <Animal animal={child.animal} />
              <div>
                <h2>
                  <Verbatim>{nameOf(child)}</Verbatim>
                </h2>
                <p>{titleOf(homework)}</p>
              </div>
            </Row>
            <Parts homework={homework} done={done} />
            <p>{t('handIn.sums', { tried: firsts.length, right: firsts.filter(isRightFirstTime).length })}</p>
            {missed.length > 0 && <p>{t('handIn.practise', { facts: listOf(missed) })}</p>}
            <Soft>{writeDate(attempts.at(-1)?.at ?? Date.now())}</Soft>
            <SavedFor sources={[work.source]} />
          </Panel>
        </Stack>
        <Panel centred>
          <h2>{t('handIn.camera')}</h2>
          <FittedQrCode link={sendable(link)} label={t('handIn.qr')}>
            <p>{t('handIn.noQr')}</p>
          </FittedQrCode>
          <Button data-screen-only onClick={() => print()}>
            {t('handIn.print')}
          </Button>
        </Panel>
      </Grid>
    </Page>
  );
}
