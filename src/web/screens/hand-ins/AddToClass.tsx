import { useState } from 'preact/hooks';
import { keyOf } from '../../../classroom/homework/homework.ts';
import { calledBy, childrenOf, type Markbook, ownerOf, type Row } from '../../../classroom/homework/markbook.ts';
import { numbered } from '../../../learning/names.ts';
import type { Outline } from '../../../learning/sources.ts';
import { writeCode } from '../../../protocol/codes.ts';
import type { Reason } from '../../../protocol/refusals.ts';
import { LinkNotice } from '../../board/LinkNotice.tsx';
import { type KeptClass, keptClasses } from '../../client/classes.ts';
import { useChannel } from '../../client/socket/use-channel.ts';
import { byName, nameOf } from '../../messages/common.ts';
import { titleOf } from '../../messages/homework.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { newId } from '../../platform/random.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { Grid, Notice } from '../../ui/Layout.tsx';
import { Loading, Soft } from '../../ui/Text.tsx';
import { t } from './words.ts';

interface Props {
  book: Markbook;
  homework: Outline;
}

/** Sends one homework's hand-ins to a class on the server. */
export default function AddToClass({ onClose, ...props }: Props & { onClose(): void }) {
  const classes = keptClasses();
  const [code, setCode] = useState<string>();
  const kept = classes.find((each) => each.code === code) ?? classes[0];
  return (
    <Dialog title={t('toClass')} wide onClose={onClose}>
      <Soft>{t('toClass.about', { title: titleOf(props.homework) })}</Soft>
      <Field label={t('toClass.which')}>
        <select value={kept?.code} onChange={(event) => setCode(event.currentTarget.value)}>
          {classes.map((each) => (
            <option key={each.code} value={each.code}>
              {each.name || writeCode(each.code)}
            </option>
          ))}
        </select>
      </Field>
      {kept && <Matching key={kept.code} kept={kept} {...props} />}
    </Dialog>
  );
}

// Neither is an id.
const [AS_NEW, LEAVE_OUT] = ['as new', 'leave out'];

function Matching({ kept, book, homework }: Props & { kept: KeptClass }) {
  const { channel, ...state } = useChannel({ as: 'teacher', secret: kept.secret });
  const [picked, setPicked] = useState<Record<string, string>>({});
  const [result, setResult] = useState<{ sent: number; refusal?: Reason } | 'sending'>();
  const view = state.snapshot?.view;
  if (view?.role !== 'teacher') {
    const isGone = view !== undefined || (state.link === 'live' && state.refusal !== null);
    return (
      <>
        <LinkNotice {...state} />
        {isGone ? <Notice role="alert">{t('toClass.gone')}</Notice> : <Loading />}
      </>
    );
  }

  const pupils = byName(view.pupils.filter(({ removed }) => !removed)).map(({ player }) => player);
  const ofThisHomework = book.handIns.filter((handIn) => keyOf(handIn.homework) === keyOf(homework));
  const handInsOf = ({ id }: Row) => ofThisHomework.filter(({ child }) => ownerOf(book, child) === id);
  const children = byName(childrenOf(book).map((player) => ({ player })))
    .map(({ player }) => player)
    .filter((child) => handInsOf(child).length > 0);
  const goesBy = ({ name = '', number }: Row) => numbered(name, number);
  const named = pupils.map((pupil) => ({ ...pupil, name: goesBy(pupil) }));
  const pupilFor = (child: Row) => picked[child.id] ?? calledBy(goesBy(child), named)[0]?.id ?? AS_NEW;

  async function send() {
    setResult('sending');
    let sent = 0;
    for (const child of children) {
      const pupil = pupilFor(child);
      const to = pupil === AS_NEW ? { name: goesBy(child) } : { pupil };
      for (const { payload } of pupil === LEAVE_OUT ? [] : handInsOf(child)) {
        const reply = await channel.ask('teach', { id: newId(), order: { type: 'hand-in', payload, to } });
        if (!reply.ok) return setResult({ sent, refusal: reply.reason });
        sent++;
      }
    }
    setResult({ sent });
  }

  const outcome = result === 'sending' ? undefined : result;
  return (
    <>
      <LinkNotice {...state} />
      <Grid column="12rem">
        {children.map((child) => (
          <Field key={child.id} label={nameOf(child)}>
            <select
              value={pupilFor(child)}
              onChange={(event) => setPicked({ ...picked, [child.id]: event.currentTarget.value })}
            >
              <option value={AS_NEW}>{t('toClass.new')}</option>
              <option value={LEAVE_OUT}>{t('toClass.leave')}</option>
              {pupils.map((pupil) => (
                <option key={pupil.id} value={pupil.id} translate={false}>
                  {nameOf(pupil)}
                </option>
              ))}
            </select>
          </Field>
        ))}
      </Grid>
      <Button look="primary" big disabled={result === 'sending'} onClick={send}>
        {t('toClass.add')}
      </Button>
      <p role="status">{outcome && t('toClass.added', { count: outcome.sent })}</p>
      {outcome?.refusal && <Notice role="alert">{wordRefusal(outcome.refusal)}</Notice>}
      {outcome && <LinkButton href={routes.teach(kept.code, 'report')}>{t('toClass.report')}</LinkButton>}
    </>
  );
}
