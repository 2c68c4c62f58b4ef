// One fighter's standing estimate of a matchup. It depends on the two profiles alone.
import { Kind, type Move } from '../../build/move.ts';
import type { Profile } from '../../build/profile.ts';
import type { Weapon } from '../../build/weapon.ts';
import { Act } from '../../options.ts';
import type { Rules } from '../../schema/settings.ts';
import { type Fighter, imagine } from '../../state/fighter.ts';
import { edgeOf } from './edge.ts';
import { Form, lastingGear, lastingStatus } from './form.ts';
import { Lookahead } from './lookahead.ts';
import { defenseAgainst } from './position.ts';
import { NO_EDGE } from './rivalry.ts';
import { WEIGHTS } from './weights.ts';
import { Aims, ANYWHERE } from './worth.ts';

export class Outlook {
  foe: Outlook = this;
  /** Its gain per round, in an even fight. */
  rate = 0;
  /** By move: its gain per round, readying included. */
  readonly rates: number[] = [];
  /** The strikes and shots that matter: each weapon's best, and the best bare-handed. Best first. */
  mainstays: readonly Move[] = [];

  /** The worth of a free round. */
  tempo = 0;
  /** Known once it is settled. */
  rules = {} as Rules;
  readonly grapple: Move;

  private readonly profile: Profile;
  private readonly against: Profile;
  private aims: (Aims | undefined)[] = [];

  /** By lasting status, and then by lasting gear. */
  private readonly forms = new Map<number, Map<number, Form>>();
  private formCount = 0;
  private edge = NO_EDGE;
  /** By the index of its own form, and then of the foe's. */
  private readonly lookaheads: (Lookahead | undefined)[][] = [];

  constructor(profile: Profile, against: Profile) {
    this.profile = profile;
    this.against = against;
    this.grapple = profile.moves.find(({ kind }) => kind === Kind.Grapple) as Move;
  }

  /** `bonus` is added to the damage. */
  aimsOf(move: Move, bonus = 0): Aims {
    const at = 2 * move.index + Math.min(bonus, 1);
    const { profile } = this;
    this.aims[at] ??= new Aims(
      this.against,
      move,
      bonus > 0 || move.focus > 0 ? move.diceAt(profile.st, bonus, true) : move.dice,
      this.tempo,
      (profile.bannedActs & Act.CalledShot) === 0,
      this.rules.counter_margin,
    );
    return this.aims[at];
  }

  formOf(me: Fighter, failing: boolean): Form {
    const status = lastingStatus(me);
    const gear = lastingGear(me);
    const key = 2 * status + Number(failing);
    const byGear = this.forms.get(key) ?? new Map<number, Form>();
    let form = byGear.get(gear);
    if (!form) {
      form = imagine(me, () => {
        me.status = status;
        me.gear = gear;
        me.spent = me.exposure = me.foe.status = 0;
        me.foe.gear = me.foe.profile.gear;
        return new Form(me, this, failing, this.formCount++);
      });
      this.forms.set(key, byGear.set(gear, form));
    }
    return form;
  }

  lookahead(me: Fighter, own: Form, other: Form): Lookahead {
    this.lookaheads[own.index] ??= [];
    this.lookaheads[own.index][other.index] ??= new Lookahead(me, own, other, this.edge);
    return this.lookaheads[own.index][other.index] as Lookahead;
  }

  /** The best rate among a weapon's attacks, or among the bare-handed ones. */
  rateOf(weapon: Weapon | undefined): number {
    const move = this.mainstays.find((one) => one.weapon === weapon && one.damage);
    return move ? this.rates[move.index] : 0;
  }

  /** Works it all out, for both fighters, the first time that it is needed. */
  settle(me: Fighter): void {
    if (this.tempo > 0) return;
    imagine(me, () => {
      for (const fighter of [me, me.foe]) {
        fighter.status = fighter.spent = fighter.exposure = 0;
        fighter.gear = fighter.profile.gear;
      }
      this.rules = this.foe.rules = me.rules;
      this.rateMoves(me);
      this.foe.rateMoves(me.foe);
      // Always from the same side, so that it does not matter who asks first.
      const [first, outlook] = me.side === 0 ? [me, this] : [me.foe, this.foe];
      outlook.edge = edgeOf(first, outlook.formOf(first, false), outlook.foe.formOf(first.foe, false));
      outlook.foe.edge = { odds: 1 / outlook.edge.odds, hex: outlook.edge.hex };
    });
  }

  private rateMoves(me: Fighter): void {
    const { moves, bannedActs } = this.profile;
    const attacks = moves.filter(({ kind, option }) => kind <= Kind.Shot && (option & bannedActs) === 0);
    const defenses = attacks.map((move) => defenseAgainst(me.foe, move));
    const rateOf = (move: Move, at: number): number => {
      // A shot is taken to be aimed, at a few hexes.
      const [level, turns] =
        move.kind === Kind.Shot ? [move.level + move.accuracy - 4, 2] : [move.level, 1 + move.focus];
      // A bare limb risks the foe's weapon (M12).
      const risky = !move.weapon && this.against.weapon?.parries ? 2 : 1;
      return this.aimsOf(move).best(level, defenses[at], ANYWHERE).gain / ((turns + move.ready) * risky);
    };
    // Stuns and falls are worth what a round is, so a first guess at that comes before the real estimate.
    const guess = attacks.length > 0 ? rateOf(attacks[0], 0) : 0;
    this.tempo = Math.max(0.01, WEIGHTS.tempo * guess);
    this.aims = [];
    for (const [at, move] of attacks.entries()) this.rates[move.index] = rateOf(move, at);
    // A weapon that can be thrown only once is no mainstay as a missile, and neither is a move that needs focus.
    const ranked = attacks
      .filter((move) => move.focus === 0 && !(move.thrown && move.weapon?.ammo === 1 && move.weapon.parries))
      .sort((x, y) => this.rates[y.index] - this.rates[x.index] || x.index - y.index);
    this.mainstays = ranked.filter(
      (move, at) => ranked.findIndex(({ weapon }) => weapon === move.weapon) === at,
    );
    this.rate = Math.max(0.002, ...this.mainstays.map(({ index }) => this.rates[index]));
  }
}

export function outlooksOf([a, b]: readonly Profile[]): Outlook[] {
  const outlooks = [new Outlook(a, b), new Outlook(b, a)];
  outlooks[0].foe = outlooks[1];
  outlooks[1].foe = outlooks[0];
  return outlooks;
}
