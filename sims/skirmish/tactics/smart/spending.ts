import { Shift } from '../../field/field.ts';
import type { Fighter } from '../../fighter.ts';
import { Buy, Rule } from '../../options.ts';
import type { Activation } from '../../rules/activation.ts';
import type { Exchange } from '../../rules/exchange.ts';
import { Id } from '../../setup.ts';
import { Plain } from '../plain.ts';
import type { Intents } from '../tactic.ts';
import type { Outlook } from './outlook.ts';
import { MOST_POINTS, type Playbook } from './playbook.ts';
import { Turn, turnAfter } from './position.ts';
import { Bind } from './purchase.ts';
import type { Script } from './script.ts';
import { maySweepOther, sweepOther } from './sweeps.ts';

const PLAIN = new Plain();
const BOONS = [Rule.ArmorGap, Rule.Shred];

function turnOf(activation: Activation, winner: Fighter, loser: Fighter): Turn {
  if (activation.actor !== winner.id) return turnAfter(false, activation.actions - 1);
  if (activation.field.standing === (winner.bit | loser.bit)) return turnAfter(true, activation.actions - 1);
  // A loser that has had its activation cannot recover before the rest of this round, nor before the next begins.
  const isAttackedFirst = (loser.engaged & activation.waiting) !== 0 || activation.first === winner.side;
  return (activation.waiting & loser.bit) === 0 && isAttackedFirst ? Turn.Spent : Turn.Winners;
}

/** Returns whether it came to the end, with no purchase refused and the loser not out before. */
function follow(script: Script, exchange: Exchange, winner: Fighter, loser: Fighter): boolean {
  for (let left = script; left.first !== undefined; left = left.rest) {
    const { first, times } = left;
    if (loser.wounds <= 0) return false;
    if (!(first.isBare() ? exchange.strikes(winner, loser, times) : first.make(exchange, winner, loser)))
      return false;
  }
  return true;
}

/** A7: buys an Armor Gap or a Shred for a later exchange, if the rules keep it. */
function keepBoon(exchange: Exchange, winner: Fighter, loser: Fighter): boolean {
  if (!exchange.rules.keepsBoons(loser)) return false;
  for (const rule of BOONS) {
    for (let hand = 0; hand < winner.kit.weapons.length; hand++)
      if (exchange.buy(winner, loser, rule, hand, 0)) return true;
  }
  return false;
}

/** How one fighter spends its combat points. */
export class Spending {
  private readonly outlookOn: (foe: Fighter) => Outlook;
  /** By enemy id: the playbook with every weapon in hand and nothing in the way. */
  private readonly playbooks: (Playbook | undefined)[] = new Array(Id.Terrain).fill(undefined);

  constructor(outlookOn: (foe: Fighter) => Outlook) {
    this.outlookOn = outlookOn;
  }

  intentsOf(activation: Activation, winner: Fighter, loser: Fighter): Intents {
    const playbook = this.playbookOn(winner, loser, 0);
    const heading = playbook.headingFor(winner, loser, turnOf(activation, winner, loser));
    const gap = winner.yards[loser.id];
    return (level, points) => playbook.script(heading, level, gap, points);
  }

  spend(activation: Activation, winner: Fighter, loser: Fighter): void {
    const { exchange, field } = activation;
    const points = exchange.points;
    const mayCorner = field.terrain.standing !== 0 && (winner.kit.purchases & Buy.Bash) !== 0;
    if (loser.id !== Id.Terrain && !mayCorner && !maySweepOther(winner, loser)) {
      const script = this.scriptFor(activation, winner, loser, 0);
      const isDone = follow(script, exchange, winner, loser);
      // With nothing in the way it never thinks again, which is what its `Habits` promise.
      const isAlone = field.everyone === 3 && field.terrain.pieces.length === 0;
      if ((isDone || isAlone) && points <= MOST_POINTS && !maySweepOther(winner, loser)) {
        while (keepBoon(exchange, winner, loser));
        return;
      }
    }
    while (exchange.points >= winner.kit.cheapest && this.buyNext(activation, winner, loser));
  }

  buyNext(activation: Activation, winner: Fighter, loser: Fighter): boolean {
    const { exchange, field } = activation;
    if (loser.id === Id.Terrain) {
      const hand = winner.kit.weapons.length - 1;
      return (
        loser.wounds > 0 &&
        (PLAIN.buyNext(activation, winner, loser) || exchange.buy(winner, loser, Rule.Strike, hand, 0))
      );
    }
    if (maySweepOther(winner, loser) && sweepOther(exchange, winner, loser)) return true;
    if (loser.wounds <= 0) return keepBoon(exchange, winner, loser);
    const mayCorner = field.terrain.standing !== 0 && (winner.kit.purchases & Buy.Bash) !== 0;
    let binds = mayCorner && field.tryShift(loser, winner, true) & Shift.MetTerrain ? Bind.Cornered : 0;
    for (;;) {
      const { first, rest } = this.scriptFor(activation, winner, loser, binds);
      if (first === undefined) return keepBoon(exchange, winner, loser);
      // Planning afresh must not close a gap that it has just paid to open.
      const leadsToDamage = rest.first !== undefined && (Buy.Damage & (1 << rest.first.rule)) !== 0;
      if (first.yards < 0 && !leadsToDamage && exchange.hasBought(Buy.Push | Buy.Bash)) return false;
      if (first.make(exchange, winner, loser)) return true;
      // There was no room for it: plan again without it.
      binds |= first.bind;
    }
  }

  /** All that it means to buy with the points that are left. `binds` is a set of `Bind`. */
  private scriptFor(activation: Activation, winner: Fighter, loser: Fighter, binds: number): Script {
    const playbook = this.playbookOn(winner, loser, binds);
    const heading = playbook.headingFor(winner, loser, turnOf(activation, winner, loser));
    return playbook.script(
      heading,
      playbook.gauge.read(loser),
      winner.yards[loser.id],
      activation.exchange.points,
    );
  }

  private playbookOn({ kit, profile }: Fighter, loser: Fighter, binds: number): Playbook {
    if (binds !== 0 || kit !== profile.fullKit) return this.outlookOn(loser).playbookFor(kit, binds);
    this.playbooks[loser.id] ??= this.outlookOn(loser).playbookFor(kit, 0);
    return this.playbooks[loser.id] as Playbook;
  }
}
