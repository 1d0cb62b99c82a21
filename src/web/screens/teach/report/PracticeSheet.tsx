import { answerTo, type Sum, writeEquation, writeSum } from '../../../../arithmetic/sum.ts';
import { QrCode } from '../../../game/room/QrCode.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Logo } from '../../../ui/Page.tsx';
import { t } from './words.ts';

const BLANK = '____';

/** Each fact is met three ways: as it is, turned round, and with a number missing. */
const PARTS = [
  ['sheet.work', (sum: Sum) => `${writeSum(sum)} = ${BLANK}`],
  ['sheet.turn', (sum: Sum) => `${writeSum({ ...sum, left: sum.right, right: sum.left })} = ${BLANK}`],
  ['sheet.find', (sum: Sum) => `${writeSum(sum).replace(/\d+$/, BLANK)} = ${answerTo(sum)}`],
] as const;

export function PracticeSheet({ facts, link, onClose }: { facts: Sum[]; link: string; onClose(): void }) {
  return (
    <Dialog wide title={t('sheet')} onClose={onClose}>
      <button type="button" class="primary" onClick={() => print()}>
        {t('print')}
      </button>
      <div class="practice-sheet panel stack">
        <div class="teach-bar">
          <Logo />
          <p>
            {t('sheet.name')} {BLANK.repeat(5)}
          </p>
        </div>
        <div class="practice-sheet-parts">
          {PARTS.map(([heading, ask], part) => {
            // A different order in each part, so that answers cannot be copied across.
            const turn = Math.floor((part * facts.length) / PARTS.length);
            return (
              <section key={heading}>
                <h3>{t(heading)}</h3>
                {[...facts.slice(turn), ...facts.slice(0, turn)].map((sum) => (
                  <p key={writeSum(sum)}>{ask(sum)}</p>
                ))}
              </section>
            );
          })}
        </div>
        <div class="teach-bar">
          <p>{t('sheet.more')}</p>
          <QrCode link={link} label={t('sheet.qr')} />
        </div>
        <div class="practice-sheet-answers">
          <h3>{t('sheet.answers')}</h3>
          {facts.map((sum) => (
            <span key={writeSum(sum)}>{writeEquation(sum)}</span>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
