import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Answer, ChildReport, Report } from '../../../learning/report.ts';
import { byName } from '../../messages/common.ts';
import { go, route } from '../../platform/location.ts';
import { Button } from '../../ui/Button.tsx';
import { Grid, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { Curriculum } from '../curriculum/Curriculum.tsx';
import { Children } from './Children.tsx';
import { ChildSheet, WrongAnswers } from './ChildSheet.tsx';
import { ClassGrid } from './ClassGrid.tsx';
import { Downloads } from './Downloads.tsx';
import { Improving, WhichFacts, WhoNeedsHelp } from './Overview.tsx';
import css from './report.module.css';
import { Slips } from './Slips.tsx';
import { type PupilSettings, TablesAndHelp } from './TablesAndHelp.tsx';
import { t } from './words.ts';

interface Props {
  report: Report;
  /** How the names of the two CSV files begin. */
  fileName: string;
  /** The answers that `report` counted, or `undefined` if it proves to be out of date and is being made again. */
  answers(): Promise<readonly Answer[] | undefined>;
  /** What the counts cover, in words, and the control that changes it. */
  period?: string;
  choosePeriod?: ComponentChildren;
  /** Whether choices are still being marked. */
  marking?: boolean;
  settings?: PupilSettings;
  /** Told whether children's sheets stand in place of the class's page. */
  onSheets?(shown: boolean): void;
  /** More for a child's page, on screen only. */
  aboutChild?(child: ChildReport): ComponentChildren;
  /** More for the class's page, under its three answers. */
  children?: ComponentChildren;
}

/** The children whose sheets are open. They are a step in the tab's history, so that Back closes them. */
function openSheets(): readonly unknown[] {
  const { state } = route.value;
  return Array.isArray(state) ? state : [];
}

/** The report, wherever its records are kept: a page for the class, and a sheet for each child. */
export function ReportView(props: Props) {
  const { report, period, marking, settings } = props;
  const open = openSheets();
  const opener = useRef<Element | null>(null);
  const classPage = useRef<HTMLDivElement>(null);
  const sheets = byName(report.children).filter(({ player }) => open.includes(player.id));
  const [only] = sheets.length === 1 ? sheets : [];
  useLayoutEffect(() => props.onSheets?.(sheets.length > 0), [sheets.length > 0]);

  function show(...children: ChildReport[]) {
    opener.current = document.activeElement;
    go(location.hash, { state: children.map(({ player }) => player.id) });
  }

  // Going back takes a moment, in which a second tap would leave the report too.
  const closed = useRef<unknown>(undefined);
  function closeSheets() {
    if (closed.current !== route.value) history.back();
    closed.current = route.value;
  }

  useLayoutEffect(() => {
    if (open.length > 0 || !opener.current) return;
    // New tables can take a child off the list that they were opened from.
    const target = opener.current.isConnected ? opener.current : classPage.current?.querySelector('button');
    if (target instanceof HTMLElement) target.focus();
  }, [open.length]);

  const printButton = (
    <Button disabled={marking} onClick={() => print()}>
      {t('print')}
    </Button>
  );

  return (
    <div class={css.report}>
      {sheets.length > 0 && (
        <Stack gap={4} class={css.pages}>
          <Row gap={2} data-screen-only>
            <Button onClick={closeSheets}>{t('back')}</Button>
            {printButton}
            {only && settings && !only.removed && <TablesAndHelp settings={settings} child={only} />}
          </Row>
          {sheets.map((child, index) => (
            <ChildSheet key={child.player.id} {...{ child, period, marking }} focus={index === 0} />
          ))}
          {only && (
            <Stack gap={4} data-screen-only>
              <WrongAnswers child={only} />
              {props.aboutChild?.(only)}
            </Stack>
          )}
        </Stack>
      )}
      <div ref={classPage} hidden={sheets.length > 0}>
        <Stack gap={4} class={css.pages}>
          <Grid column="20rem" gap={4} class={css.overview}>
            <WhoNeedsHelp report={report} onOpen={show} />
            <WhichFacts report={report} />
            <Improving report={report} />
          </Grid>
          <Row gap={2} data-screen-only>
            {settings && <TablesAndHelp settings={settings} />}
            {printButton}
            <Button onClick={() => show(...report.children.filter(({ removed }) => !removed))}>{t('print.all')}</Button>
          </Row>
          {props.children}
          <Children {...{ report, period, marking }} onOpen={show}>
            {props.choosePeriod}
            <Downloads {...props} />
          </Children>
          <Grid column="24rem" gap={4} class={css.halves}>
            <ClassGrid report={report} />
            <Stack gap={4}>
              <Panel as="section">
                <h2>{t('slips')}</h2>
                <Slips slips={report.slips} among={report.children} />
                <Soft>{t('slips.guess')}</Soft>
              </Panel>
              <Panel as="section" class={css.curriculum}>
                <h2>{t('curriculum')}</h2>
                <Curriculum />
              </Panel>
            </Stack>
          </Grid>
        </Stack>
      </div>
    </div>
  );
}
