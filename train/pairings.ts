// The matchups that `smart` learns from. All are drawn at random, so no shipped scenario is among them.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Dice } from '../engine/game.ts';
import { setupFor } from '../engine/testing/scenarios.ts';
import { OPTIONS } from '../sims/martial/options.ts';
import { martial } from '../sims/martial/ruleset.ts';
import type { MartialSetup } from '../sims/martial/setup.ts';

type Keys = Record<string, unknown>;
interface Weapon {
  readonly extends?: string;
  readonly skill: string;
  readonly hands?: number;
  readonly attacks: readonly { readonly skill?: string; readonly ranged?: string }[];
}

const ARMORY = parse(readFileSync('scenarios/armories/martial.yaml', 'utf8'));
const WEAPONS: readonly Weapon[] = Object.values<Weapon>(ARMORY.weapons).map(({ extends: base, ...own }) => ({
  ...(base && ARMORY.weapons[base]),
  ...own,
}));
const shoots = ({ attacks }: Weapon): boolean => attacks[0].ranged !== undefined;
const ONE_HANDED = WEAPONS.filter((weapon) => weapon.hands !== 2 && !shoots(weapon));
const SKILLS = [...new Set(WEAPONS.filter((weapon) => !shoots(weapon)).map(({ skill }) => skill))];
const LIGHT_ARMORS = ['summer_clothes', 'light_leather', 'heavy_leather', 'leather_torso'];
const HEAVY_ARMORS = ['heavy_leather', 'chainmail', 'chainmail', 'scale', 'plate'];
const STYLES = ['plain', 'plain', 'plain', 'aggressive', 'defensive', 'counter-fighter', 'grappler'];

export class Pairings {
  private readonly dice: Dice;

  constructor(dice: Dice) {
    this.dice = dice;
  }

  next(): MartialSetup {
    const body = this.body();
    // Designers mostly compare ordinary weapons in the same hands.
    const ordinary = this.sometimes(60);
    const x = this.armed(body, ordinary);
    const y = this.sometimes(ordinary ? 4 : 15)
      ? x
      : this.armed(ordinary || this.sometimes(35) ? body : this.body(), ordinary);
    const far = [x, y].some(({ weapon }) => weapon && shoots(weapon as Weapon)) && this.sometimes(80);
    const distance = far ? this.between(4, 30) : this.among([1, 1, 1, 2, 3, 3, 4, 5, 8]);
    const scenario = {
      techniques: ARMORY.techniques,
      // The logbook has room for a duel of this length.
      max_rounds: 100,
      rules: this.rules(),
      arena: { distance, length: this.sometimes(55) ? distance + this.between(4, 20) : undefined },
      fighters: { x, y: { ...y, tactic: this.sometimes(22) ? this.among(STYLES) : 'smart' } },
    };
    return setupFor(martial, JSON.parse(JSON.stringify(scenario)));
  }

  private rules(): Keys {
    const seldom = (value: unknown): unknown => (this.sometimes(3) ? value : undefined);
    return {
      critical_tables: !this.sometimes(10),
      counter_margin: seldom(this.between(1, 5)),
      combination_uses: seldom(this.between(0, 2)),
      all_out_counters: seldom(true),
      banned: seldom([this.among(OPTIONS).name]),
    };
  }

  private body(): Keys {
    // Duels between the well guarded are long, and the hardest to end.
    const guarded = this.sometimes(12);
    const usual = this.sometimes(75) ? LIGHT_ARMORS : Object.keys(ARMORY.armors).slice(0, 17);
    const armor = this.among(guarded ? HEAVY_ARMORS : usual);
    return {
      st: this.around(12, 4),
      dx: this.around(12, 3),
      ht: this.around(12, 2) - Number(this.sometimes(30)),
      level: this.around(14, 4),
      armor: ARMORY.armors[armor],
      shield: this.sometimes(guarded ? 90 : 55) ? this.among(Object.values(ARMORY.shields)) : undefined,
      combat_reflexes: this.sometimes(10),
      high_pain_threshold: this.sometimes(10),
    };
  }

  /** One who is `ordinary` has a hand weapon from the armory, and nothing up its sleeve. */
  private armed({ level, ...body }: Keys, ordinary: boolean): Keys {
    const besides = (percent: number): boolean => !ordinary && this.sometimes(percent);
    const weapon = besides(15) ? undefined : this.weapon(besides);
    const free = weapon?.hands !== 2;
    const shield = free && (weapon || this.sometimes(20)) ? (body.shield as Keys | undefined) : undefined;
    const offHand = weapon && free && !shield && besides(30) ? this.among(ONE_HANDED) : undefined;
    const sidearm = besides(weapon && shoots(weapon) ? 75 : 18) ? this.among(ONE_HANDED) : undefined;
    const arts = ['judo', 'karate', 'brawling', 'wrestling'].filter(() => besides(weapon ? 8 : 40));
    const throws = this.sometimes(60);
    const skills = [weapon, offHand, sidearm].flatMap((held) =>
      held ? [held.skill, ...held.attacks.flatMap(({ skill }) => (throws && skill) || [])] : [],
    );
    const moves = weapon
      ? ['weapon', 'weapon', 'feint', 'kick']
      : ['punch', 'punch', 'kick', 'feint', 'grapple'];
    const flurry = { moves: [this.among(moves), this.among(moves)], level: this.between(11, 15) };
    return {
      ...body,
      weapon,
      shield,
      sidearm,
      off_hand: offHand,
      skills: Object.fromEntries([
        ...[...skills, ...arts].map((skill) => [skill, level]),
        ...(shield ? [[shield.skill ?? 'shield', (level as number) - this.between(0, 2)]] : []),
      ]),
      techniques: besides(weapon ? 7 : 30) ? Object.keys(ARMORY.techniques) : undefined,
      combinations: besides(weapon ? 8 : 35) ? { flurry } : undefined,
    };
  }

  /** By skill first, since the armory has many of some kinds. Others are a designer's own. */
  private weapon(besides: (percent: number) => boolean): Weapon & Keys {
    if (besides(14)) return { ...this.among(WEAPONS.filter(shoots)) };
    const skill = this.among([...SKILLS, 'broadsword', 'fencing', 'fencing', 'spear', 'axe_mace']);
    if (!besides(40)) return { ...this.among(WEAPONS.filter((weapon) => weapon.skill === skill)) };
    const attack = {
      damage: `${this.among(['sw', 'thr'])}+${this.between(0, 4)} ${this.among(['cut', 'imp', 'cr'])}`,
      reach: this.among(['1', '1', '1', '1-2', '1-2', 'C-1', '1-2*', '2-3*', '1-3', '2']),
      ranged: undefined,
    };
    const hands = this.sometimes(30) ? 2 : 1;
    return { skill, hands, weight: this.between(1, 8), ready: Number(this.sometimes(20)), attacks: [attack] };
  }

  private sometimes(percent: number): boolean {
    return this.dice.die(100) <= percent;
  }

  private between(least: number, most: number): number {
    return least - 1 + this.dice.die(most - least + 1);
  }

  /** Likeliest in the middle. */
  private around(middle: number, spread: number): number {
    return middle + this.dice.die(spread + 1) - this.dice.die(spread + 1);
  }

  private among<Item>(items: readonly Item[]): Item {
    return items[this.dice.die(items.length) - 1];
  }
}
