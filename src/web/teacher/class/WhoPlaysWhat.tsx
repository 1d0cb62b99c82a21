import { useState } from 'preact/hooks';
import { EASIEST_FIRST, type Suggestion, suggestionFor } from '../../../learning/next-game.ts';
import { type Child, enrolled } from '../../../learning/roster.ts';
import { type GameId, gameOf } from '../../../rules/games.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { listOf } from '../../messages/catalogue.ts';
import { byName, gameName, nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Grid, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { Soft, Verbatim } from '../../ui/Text.tsx';
import { LoadFailed } from '../LoadFailed.tsx';
import { unbrokenName } from '../Named.tsx';
import { Hidden, isPrivate } from '../Private.tsx';
import { ChooseGame } from './ChooseGame.tsx';
import type { ClassProps } from './use-changes.tsx';
import css from './WhoPlaysWhat.module.css';
import { t } from './words.ts';

const NAMES_SHOWN = 4;

type Suggested = Suggestion & { child: Child };

/** As it is said within a sentence. */
function nameOfGame(id: GameId): string {
  const game = gameOf({ game: id });
  return game.table ? t('games.table', { table: game.table }) : gameName(game);
}

/** The class in groups by game, and the moves that their answers suggest. */
export function WhoPlaysWhat(props: ClassProps) {
  const children = byName(enrolled(props.open.children));
  if (children.length === 0) return null;
  return (
    <Panel as="section" gap={2} aria-label={t('games')} data-screen-only>
      {isPrivate() ? (
        <Groups {...props} everyone={children} />
      ) : (
        <>
          <h2>{t('games')}</h2>
          <Hidden />
        </>
      )}
    </Panel>
  );
}

function Groups({ everyone, ...props }: ClassProps & { everyone: Child[] }) {
  const { open, change } = props;
  const [choosing, choose] = useState<Child[]>();
  const groups = EASIEST_FIRST.map((game) => ({
    game,
    children: everyone.filter(({ settings }) => settings.game === game.id),
  })).filter(({ children }) => children.length > 0);

  function give(children: Child[], game: GameId) {
    const [first] = children;
    const newcomers = children.length === everyone.length ? game : undefined;
    const said = t('games.set', {
      count: children.length,
      name: first ? nameOf(first.player) : '',
      game: nameOfGame(game),
    });
    choose(undefined);
    change({ type: 'games', children: children.map(({ player: { id } }) => ({ id, game })), newcomers }, said);
  }

  return (
    <>
      <Row spread gap={2}>
        <h2>{t('games')}</h2>
        <Button onClick={() => choose([])}>{t('games.change')}</Button>
      </Row>
      <Grid as="ul" column="26rem" gap={1} class={css.groups}>
        {groups.map(({ game, children }) => (
          <li key={game.id}>
            <button type="button" class={css.group} onClick={() => choose(children)}>
              <b>{gameName(game)}</b>{' '}
              <Verbatim>{children.length === everyone.length ? t('games.everyone') : someOf(children)}</Verbatim>
            </button>
          </li>
        ))}
      </Grid>
      <Suggestions {...props} everyone={everyone} />
      {open.keeper === 'browser' && groups.length > 1 && <Soft>{t('games.browser')}</Soft>}
      {choosing && <ChooseGame among={everyone} chosen={choosing} onChoose={give} onClose={() => choose(undefined)} />}
    </>
  );
}

function someOf(children: readonly Child[]): string {
  const names = children.map(({ player }) => unbrokenName(player));
  const more = names.length - (NAMES_SHOWN - 1);
  return listOf(more > 1 ? [...names.slice(0, -more), t('games.more', { count: more })] : names);
}

function Suggestions({ open, change, everyone }: ClassProps & { everyone: Child[] }) {
  const loaded = useLoaded((signal) => open.report({}, signal), [open.version]);
  const rows = loaded.value?.report.children;
  if (!rows) return <LoadFailed {...loaded} />;

  const suggested = everyone.flatMap((child): Suggested[] => {
    const row = rows.find(({ player }) => player.id === child.player.id);
    const suggestion = row && suggestionFor(row, child);
    return suggestion ? [{ ...suggestion, child }] : [];
  });
  if (suggested.length === 0) {
    const isAnswered = rows.some(({ knowledge }) => Object.keys(knowledge).length > 0);
    return <Soft>{t(isAnswered ? 'games.settled' : 'games.noAnswers')}</Soft>;
  }

  function take(taken: Suggested[]) {
    const children = taken.map(({ child, game }) => ({ id: child.player.id, game }));
    const [only, another] = taken;
    const said =
      only && !another
        ? t('games.set', { count: 1, name: nameOf(only.child.player), game: nameOfGame(only.game) })
        : t('games.moved', { count: taken.length });
    change({ type: 'games', children }, said);
  }

  const inOrder = EASIEST_FIRST.flatMap(({ id }) => suggested.filter(({ game }) => game === id));
  const list = (
    <Stack as="ul" gap={1} aria-label={t('games.suggested')}>
      {inOrder.map((each) => (
        <Move key={each.child.player.id} {...each} onTake={() => take([each])} />
      ))}
    </Stack>
  );
  if (suggested.length === 1) return list;

  const ready = suggested.filter(({ why }) => why === 'ready').length;
  return (
    <Stack gap={1}>
      <div class={css.move}>
        <p>{t('games.summary', { ready, easier: suggested.length - ready })}</p>
        <Button look="gold" onClick={() => take(suggested)}>
          {t('games.takeAll', { count: suggested.length })}
        </Button>
      </div>
      <details>
        <summary>{t('games.whoAndWhy')}</summary>
        {list}
      </details>
    </Stack>
  );
}

function Move({ child, game, why, shownBy, onTake }: Suggested & { onTake(): void }) {
  const name = nameOf(child.player);
  return (
    <li class={css.move}>
      <div>
        <p>{t(`games.${why}`, { name, game: nameOfGame(game) })}</p>
        <Soft>{t('games.shownBy', { ...shownBy, what: shownBy.what.replace('-', '') })}</Soft>
      </div>
      <Button once aria-label={t('games.take.name', { name })} onClick={onTake}>
        {t('games.take')}
      </Button>
    </li>
  );
}
