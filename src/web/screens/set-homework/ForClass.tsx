import { useEffect, useState } from 'preact/hooks';
import type { Homework } from '../../../classroom/homework/homework.ts';
import { homeworkId } from '../../../classroom/homework/homework.ts';
import type { KeptClass } from '../../client/classes.ts';
import type { OpenClass } from '../../client/open-class.ts';
import { openServerClass } from '../../client/server-keeper.ts';
import { useChannel } from '../../client/socket/use-channel.ts';
import { t as homeworkWords, titleOf, writeDue } from '../../messages/homework.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { go } from '../../platform/location.ts';
import { newId } from '../../platform/random.ts';
import { routes } from '../../routes.ts';
import { Confirm } from '../../teacher/Confirm.tsx';
import { useOrders } from '../../teacher/use-orders.tsx';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Choices.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice, Row } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { t } from './words.ts';

const USUAL_DAYS = 7;
const DAYS_OFFERED = 28;

interface Props {
  kept: KeptClass;
  homework: Homework;
  /** Told of the class once it has answered, or of `undefined` if it cannot be reached. */
  onOpen(open: OpenClass | undefined): void;
}

/** Sets homework on a server, where each child finds it when they come in. */
export default function ForClass({ kept: { code, secret }, homework, onOpen }: Props) {
  const { channel, link, snapshot, refusal } = useChannel({
    as: 'teacher',
    secret,
    timezoneOffset: new Date().getTimezoneOffset(),
  });
  const view = snapshot?.view.role === 'teacher' ? snapshot.view : undefined;
  const [days, setDays] = useState(USUAL_DAYS);
  const [id] = useState(() => newId().slice(0, 8));
  const { give, reason } = useOrders(channel);
  const isCutOff = link === 'lost' || refusal !== null;

  useEffect(() => {
    if (view || isCutOff) onOpen(view && openServerClass(view, secret));
  }, [view ? openServerClass(view, secret).version : isCutOff]);

  async function set() {
    const due = homework.setOn + days;
    const isSet = await give({ type: 'set-homework', homework: { ...homework, id, due } });
    if (isSet) go(routes.teach(code, 'week'));
  }

  const trouble = reason ?? refusal;
  const [latest] = view?.homework ?? [];
  const isChange = view?.homework.some((each) => homeworkId(each) === homeworkId(homework));
  return (
    <>
      <Field label={t('due')}>
        <Select
          options={Array.from({ length: DAYS_OFFERED }, (_, place) => place + 1)}
          value={days}
          label={(each) => writeDue(homework.setOn + each)}
          onChange={setDays}
        />
      </Field>
      {(trouble || isCutOff) && <Notice role="alert">{trouble ? wordRefusal(trouble) : t('cutOff')}</Notice>}
      <Button look="primary" big disabled={!view || isCutOff} onClick={set}>
        {t(isChange ? 'set.again' : 'set')}
      </Button>
      <Soft>{t('set.how')}</Soft>
      {latest && latest.due >= homework.setOn && (
        <Row spread gap={2}>
          <Soft>{homeworkWords('titleAndDue', { title: titleOf(latest), day: writeDue(latest.due) })}</Soft>
          <Confirm
            look="quiet"
            action={t('withdraw')}
            warning={t('withdraw.warning')}
            onConfirm={() => give({ type: 'withdraw-homework', homework: latest.id })}
          />
        </Row>
      )}
    </>
  );
}
