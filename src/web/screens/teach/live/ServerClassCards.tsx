import { useEffect, useState } from 'preact/hooks';
import type { ClassSummary } from '../../../../protocol/views.ts';
import { serverEntry } from '../../../client/all-classes.ts';
import type { KeptClass } from '../../../client/classes.ts';
import { forgetClass, lostClasses, noteClassName } from '../../../client/classes.ts';
import { aboutServer } from '../../../client/server.ts';
import { useChannel } from '../../../client/socket/use-channel.ts';
import { routes } from '../../../routes.ts';
import { Confirm } from '../../../teacher/Confirm.tsx';
import { keptUntil } from '../../../teacher/teaching.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { ClassCard } from '../ClassCard.tsx';
import { t } from './words.ts';

/** The server's classes in the teacher's list, with what the server says of each. */
export default function ServerClassCards({ classes }: { classes: KeptClass[] }) {
  const { channel } = useChannel();
  const keepDays = aboutServer.value?.keepDays.class;
  const [summaries, setSummaries] = useState<Record<string, ClassSummary>>({});

  useEffect(() => {
    for (const { code, secret } of classes) {
      channel.ask('peek-class', { secret }).then((reply) => {
        if (reply.ok) setSummaries((known) => ({ ...known, [code]: reply.summary }));
        else if (reply.reason === 'not-found') lostClasses.value = [...lostClasses.value, code];
        else return;
        noteClassName(code, reply.ok ? reply.summary.name : '');
      });
    }
  }, []);

  return (
    <>
      {classes.map((kept) => {
        const { code } = kept;
        const summary = summaries[code];
        const about =
          summary && keepDays !== undefined
            ? t(summary.setAside ? 'summary.setAside' : 'summary', {
                count: summary.pupils,
                date: keptUntil(summary.usedAt, keepDays),
              })
            : undefined;
        return (
          <ClassCard
            key={code}
            entry={serverEntry(kept)}
            about={about}
            action={summary?.setAside ? t('bringBack') : undefined}
          >
            <LinkButton href={routes.teach(code)}>{t('projector')}</LinkButton>
            <Confirm
              look="quiet"
              action={t('forget')}
              warning={t('forget.warning')}
              onConfirm={() => forgetClass(code)}
            />
          </ClassCard>
        );
      })}
    </>
  );
}
