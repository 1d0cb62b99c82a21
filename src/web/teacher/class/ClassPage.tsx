import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Child, enrolled } from '../../../learning/roster.ts';
import { noteUsed } from '../../client/all-classes.ts';
import type { OpenClass } from '../../client/open-class.ts';
import { addressOf } from '../../client/open-class.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Row, Stack } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { AskIfMirrored, isPrivate, MirroredSwitch, Private } from '../Private.tsx';
import { AllSheets, ReportView } from '../report/ReportView.tsx';
import { useReport } from '../report/use-report.ts';
import { ChildPage } from './ChildPage.tsx';
import { ClassList } from './ClassList.tsx';
import css from './class.module.css';
import { MoveChild } from './MoveChild.tsx';
import { SettingsTab } from './SettingsTab.tsx';
import { ThisWeek } from './ThisWeek.tsx';
import { useChanges } from './use-changes.tsx';
import { classTitle, t } from './words.ts';

const TABS = ['week', 'list', 'report', 'settings'] as const;
type Tab = (typeof TABS)[number];

/** The parts of the page that depend on who keeps the class. */
export interface KeeperParts {
  whereKept: string;
  lesson: ComponentChildren;
  settings: ComponentChildren;
  /** For the top bar, where there is room. */
  tools?: ComponentChildren;
  notices?: ComponentChildren;
  /** What is still to be saved. It stays in view. */
  saving?: ComponentChildren;
  /** Stands in for any tab. */
  page?: ComponentChildren;
  /** The children go by animals' names, and the room may be able to see this screen. */
  hidesNames?: boolean;
  tagsOf?(child: string): ComponentChildren;
  toolsFor?(child: string): ComponentChildren;
}

/** The one page of a class. `place` is what follows the class in the address. */
export function ClassPage({
  open,
  place: [name, id],
  parts,
}: {
  open: OpenClass;
  place: string[];
  parts: KeeperParts;
}) {
  const { change, notice, dropNews } = useChanges(open);
  const child = name === 'child' ? open.children.find(({ player }) => player.id === id) : undefined;
  const isWithinTab = child !== undefined || name === 'sheets';
  const lastTab = useRef<Tab>('list');
  if (!isWithinTab) lastTab.current = TABS.find((each) => each === name) ?? (name === 'child' ? 'list' : 'week');
  const tab = parts.page ? 'settings' : lastTab.current;
  const reporting = useReport(open, isPrivate() && (isWithinTab || tab === 'report'));
  const props = { open, change };
  const [moving, setMoving] = useState<Child>();

  useEffect(() => noteUsed(open), [open.id]);
  useFocusOnReturn(child?.player.id, tab);
  useEffect(dropNews, [tab]);

  function body() {
    if (parts.page) return parts.page;
    if (parts.hidesNames && (child || tab === 'list')) return <Private />;
    if (child)
      return (
        <ChildPage
          key={id}
          {...props}
          {...{ child, reporting, tab }}
          tools={parts.toolsFor?.(child.player.id)}
          onMove={() => setMoving(child)}
        />
      );
    if (name === 'sheets') return <AllSheets open={open} reporting={reporting} />;
    if (tab === 'list') return <ClassList {...props} tagsOf={parts.tagsOf} />;
    if (tab === 'report') return <ReportView open={open} reporting={reporting} />;
    if (tab === 'settings') return <SettingsTab {...props}>{parts.settings}</SettingsTab>;
    return <ThisWeek {...props}>{parts.lesson}</ThisWeek>;
  }

  const tools = (
    <Row gap={2} class={css.wideOnly}>
      {parts.tools}
      <LinkButton href={routes.teach()}>{t('allClasses')}</LinkButton>
    </Row>
  );
  return (
    <Page title={classTitle(open)} width="wide" class={css.page} tools={tools}>
      <p data-screen-only>{`${t('children', { count: enrolled(open.children).length })} · ${parts.whereKept}`}</p>
      <Stack gap={4} class={css.body}>
        <div class={css.head} data-screen-only>
          <Row spread>
            <Row as="nav" gap={2} class={css.tabs} aria-label={t('tabs')}>
              {TABS.map((each) => (
                <LinkButton key={each} href={addressOf(open, each)} aria-current={each === tab && 'page'}>
                  {t(`tab.${each}`)}
                </LinkButton>
              ))}
            </Row>
            <MirroredSwitch />
          </Row>
          {parts.notices}
        </div>
        <AskIfMirrored />
        {body()}
        {moving && <MoveChild open={open} child={moving} onClose={() => setMoving(undefined)} />}
        <Row gap={2} class={css.notices} data-screen-only>
          {notice}
          {parts.saving}
        </Row>
      </Stack>
    </Page>
  );
}

/** Coming back from a child's page, the focus is on their name again. */
function useFocusOnReturn(child: string | undefined, tab: Tab): void {
  const last = useRef({ child, tab });
  useLayoutEffect(() => {
    const from = last.current;
    if (!child && from.tab === tab) document.querySelector<HTMLElement>(`[data-child="${from.child}"]`)?.focus();
    last.current = { child, tab };
  }, [child, tab]);
}
