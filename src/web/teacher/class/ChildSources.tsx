import { useState } from 'preact/hooks';
import { DELETED_DAYS, giveTo, setDeleted } from '../../../classroom/class.ts';
import type { Child } from '../../../learning/roster.ts';
import { MAX_NAME_LENGTH } from '../../../table/players.ts';
import type { OpenClass, ScoredSource } from '../../client/open-class.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { writeDate } from '../../messages/catalogue.ts';
import { common, nameOf } from '../../messages/common.ts';
import { titleOf } from '../../messages/homework.ts';
import { newId } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { Question } from '../../ui/Question.tsx';
import { Soft, Tag } from '../../ui/Text.tsx';
import { LoadFailed } from '../LoadFailed.tsx';
import { together } from '../report/scores.ts';
import css from './class.module.css';
import { ChildOptions } from './fields.tsx';
import type { ClassProps } from './use-changes.tsx';
import { t } from './words.ts';

const SHOWN_AT_FIRST = 5;
/** No id has a space. */
const SOMEONE_NEW = 'someone new';

type Props = ClassProps & { child: OpenClass['children'][number] };

/** Where a child's answers came from. Each sign-in and hand-in can be moved or deleted. */
export function ChildSources(props: Props) {
  const { open, change, child } = props;
  const loaded = useLoaded(() => open.sourcesOf(child.player.id), [open.version, child.source]);
  const [showsAll, setShowsAll] = useState(false);
  const [asking, setAsking] = useState<{ verb: 'move' | 'delete'; source: ScoredSource }>();
  const all = [...(loaded.value ?? [])].sort((a, b) => b.at - a.at);
  const sources = all.filter(({ id, kind, score }) => kind === 'hand-in' || score?.tried || id === child.source);
  const devices = [
    ...new Set(
      sources
        .map(({ device }) => device)
        .filter(Boolean)
        .reverse(),
    ),
  ];

  function describe({ kind, name = '', device, handIn, carried }: ScoredSource): string {
    const title = handIn?.homework ? titleOf(handIn.homework) : t('homework');
    const from = device && devices.length > 1 ? t('source.device', { number: devices.indexOf(device) + 1 }) : '';
    return [t(carried === undefined ? `source.${kind}` : 'source.carried', { name, title }), from]
      .filter(Boolean)
      .join(', ');
  }

  return (
    <Panel as="section" gap={2}>
      <h3>{t('sources')}</h3>
      <LoadFailed {...loaded} />
      {loaded.value && sources.length === 0 && <p>{t('sources.none')}</p>}
      <ul class={css.sources} aria-label={t('sources')}>
        {sources.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((source) => (
          <Row as="li" spread gap={2} key={source.id}>
            <div>
              <p>
                <b>{writeMoment(source.at)}</b> {source.id === child.source && <Tag gold>{t('source.current')}</Tag>}
                {source.deletedAt && <Tag>{t('source.deleted')}</Tag>}
              </p>
              <Soft>{`${describe(source)}.`}</Soft>
              <p>{writeSums([source])}</p>
            </div>
            {source.deletedAt ? (
              <Button once onClick={() => change(setDeleted([source], false), t('source.restored'))}>
                {t('source.restore')}
              </Button>
            ) : (
              <Row gap={2}>
                {(['move', 'delete'] as const).map((verb) => (
                  <Button key={verb} onClick={() => setAsking({ verb, source })}>
                    {t(`source.${verb}`)}
                  </Button>
                ))}
              </Row>
            )}
          </Row>
        ))}
      </ul>
      {!showsAll && sources.length > SHOWN_AT_FIRST && (
        <Button onClick={() => setShowsAll(true)}>{t('sources.all', { count: sources.length })}</Button>
      )}
      {asking && (
        <Dialog title={t(`source.${asking.verb}.title`)} onClose={() => setAsking(undefined)}>
          <p>{`${writeMoment(asking.source.at)}. ${describe(asking.source)}.`}</p>
          <Correction
            {...props}
            {...asking}
            counted={all.filter(({ deletedAt }) => !deletedAt)}
            onDone={() => setAsking(undefined)}
          />
        </Dialog>
      )}
    </Panel>
  );
}

const writeMoment = (at: number) =>
  writeDate(at, { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });

function writeSums(sources: readonly ScoredSource[]): string {
  const { tried, rightFirstTime } = together(sources.flatMap(({ score }) => score ?? []));
  return t('sums', { tried, right: rightFirstTime });
}

interface CorrectionProps extends Props {
  verb: 'move' | 'delete';
  source: ScoredSource;
  /** All of the child's sources that count. */
  counted: ScoredSource[];
  onDone(): void;
}

/** Shows what each child would have afterwards, before anything is changed. */
function Correction({ open, change, child, verb, source, counted, onDone }: CorrectionProps) {
  const [picked, pick] = useState('');
  const [newName, setNewName] = useState(source.name ?? child.player.name ?? '');
  const [newcomer] = useState(newId);
  const [takesDevice, setTakesDevice] = useState(false);
  const others = open.children.filter((other) => other !== child);
  const to: Child | undefined = others.find(({ player }) => player.id === picked);
  const theirs = useLoaded(async () => ({ picked, sources: to ? await open.sourcesOf(picked) : [] }), [picked]);
  const before =
    theirs.value?.picked === picked ? theirs.value.sources.filter(({ deletedAt }) => !deletedAt) : undefined;

  const fromDevice = counted.filter(({ id, device }) => id === source.id || (device && device === source.device));
  const going = takesDevice ? fromDevice : [source];
  const ids = going.map(({ id }) => id);
  const toName = to ? nameOf(to.player) : newName.trim();
  const isReady = verb === 'delete' || (picked !== '' && toName !== '');

  async function confirm() {
    const move = giveTo(to ? { id: picked } : { id: newcomer, name: newName }, ids);
    if (verb === 'move') await change(move, t('source.move.done', { name: toName }));
    else await change(setDeleted(going, true), t('source.delete.done', { days: DELETED_DAYS }));
    onDone();
  }

  const line = (name: string, now: ScoredSource[], after: ScoredSource[]) => (
    <li>
      <b translate={false}>{name}</b>
      <Soft>{t('preview.now', { sums: writeSums(now) })}</Soft>
      <p>{t('preview.after', { sums: writeSums(after) })}</p>
    </li>
  );

  return (
    <>
      {verb === 'move' && (
        <Field label={t('source.move.who')}>
          <select value={picked} onChange={(event) => pick(event.currentTarget.value)}>
            <ChildOptions among={others} />
            <option value={SOMEONE_NEW}>{t('someoneNew')}</option>
          </select>
        </Field>
      )}
      {picked === SOMEONE_NEW && (
        <Field label={t('source.move.name')}>
          <input
            type="text"
            dir="auto"
            value={newName}
            maxLength={MAX_NAME_LENGTH}
            onInput={(event) => setNewName(event.currentTarget.value)}
          />
        </Field>
      )}
      {fromDevice.length > 1 && (
        <Switch
          label={t('source.sameDevice', { count: fromDevice.length })}
          on={takesDevice}
          onChange={setTakesDevice}
        />
      )}
      {isReady && (
        <Panel as="ul" gap={2} aria-label={t('preview')}>
          {line(
            nameOf(child.player),
            counted,
            counted.filter(({ id }) => !ids.includes(id)),
          )}
          {verb === 'move' && before && line(toName, before, [...before, ...going])}
        </Panel>
      )}
      <LoadFailed {...theirs} />
      {verb === 'move' && child.source && ids.includes(child.source) && <Soft>{t('source.move.seat')}</Soft>}
      <Question name={verb} passive>
        <Row fill>
          <Button onClick={onDone}>{common('cancel')}</Button>
          <Button look={verb === 'move' ? 'primary' : 'danger'} disabled={!isReady} onClick={confirm}>
            {t(`source.${verb}`)}
          </Button>
        </Row>
      </Question>
    </>
  );
}
