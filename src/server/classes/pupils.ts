import { rowsOf } from '../../classroom/class.ts';
import { helpFor } from '../../learning/settings.ts';
import { fillIn } from '../room/actions.ts';
import type { Kind } from '../room/kind.ts';
import { matchOf, memberWithKey, staying, updateMember } from '../room/room.ts';
import { takeChairBack } from '../room/tables.ts';
import { seatedView } from '../room/views.ts';
import type { ClassRoom } from './class-room.ts';
import { filingFor } from './class-room.ts';
import { pupilsHomework } from './homework.ts';
import { arrive, markAbsent, playAgain } from './seating.ts';
import { join, preview, signIn } from './signing-in.ts';
import { numberOf } from './views.ts';
import { pupilsHand } from './whole-class.ts';

/** A class, as its pupils meet it. */
export const CLASS: Kind<ClassRoom> = {
  preview,
  join,
  signIn,

  arrive(room, key, partnersKey, context) {
    const pupil = memberWithKey(room, key);
    // Two who share a device are seated together.
    const beside = partnersKey && partnersKey !== key ? memberWithKey(room, partnersKey)?.player.id : undefined;
    const noted = !pupil || pupil.beside === beside ? room : updateMember(room, pupil.player.id, { beside });
    return arrive(noted, key, context);
  },

  act(room, pupil, action, context) {
    const { paused, resumedAt } = room.roster;
    switch (action.type) {
      case 'fill-in':
        return paused ? 'paused' : fillIn(room, pupil, action.player, context, resumedAt);
      case 'back':
        return pupil.absent ? markAbsent(room, pupil, false, context) : takeChairBack(room, pupil, context);
      case 'again':
        return paused ? 'paused' : playAgain(room, pupil, action.game, context);
      default:
        return 'not-allowed';
    }
  },

  admitMove(room, pupil, command) {
    if (room.roster.paused) return 'paused';
    const isSpared = () => helpFor(pupil.settings, matchOf(room, pupil)?.state.settings) === 'game';
    return command.type === 'work-out' && !isSpared() ? 'not-allowed' : filingFor(room, pupil);
  },

  mayCheer({ roster }, { table }) {
    // Before there are tables, a cheer would go to the whole class.
    if (table === null) return 'not-at-table';
    return roster.paused ? 'paused' : undefined;
  },

  playerView(room, me, isHere) {
    const { name, paused, merged, cards } = room.roster;
    const company = staying(room).filter((other) => other === me || (me.table !== null && other.table === me.table));
    const rows = rowsOf(me.player.id, merged);
    return Object.assign(seatedView(room, me, company, isHere), {
      paused,
      wholeClass: pupilsHand(room, me),
      table: numberOf(me.table),
      pupil: {
        className: name,
        settings: me.settings,
        absent: me.absent,
        rows,
        cards,
        homework: pupilsHomework(room, me.player.id),
      },
    });
  },
};
