import type { Dice, Table } from '../../../engine/game.ts';
import { Skirmish } from '../duel.ts';
import type { Matchup } from '../matchup.ts';
import { COUNTERS } from '../metrics.ts';
import { OPTIONS } from '../options.ts';
import type { MarginTable } from '../rules/contest.ts';
import { countHits } from '../rules/exchange.ts';
import { countPoints } from '../rules/usage.ts';
import type { Habits, Tactic } from '../tactics/tactic.ts';
import { Catalog } from './catalog.ts';
import { assume, notePose, POSE_LENGTH } from './pose.ts';
import { type Receipt, Receipts } from './receipts.ts';
import { type Clash, Health, Scene, type Upshot, type Volley } from './scene.ts';
import { FixedContest, NotedDamage } from './understudies.ts';

/** Some ten megabytes of them. */
const MOST_UPSHOTS = 30_000;
const NO_INTENT = {};
/** The key being made: a pose, the actor, and for a clash its actions left. Fractions, so that V8 never converts it. */
const KEY: number[] = Array.from({ length: POSE_LENGTH + 2 }, () => 0.5);

/** Learns what an activation comes to by having the rules and tactics play it once, on a stage of their own. */
export class Repertoire {
  /** By the side that goes first. */
  readonly openings: readonly Scene[];
  /** By side. */
  readonly healths: readonly Health[];
  private readonly counts = new Receipts(2, COUNTERS.length);
  /** Both sides' `open`, and then their `used`. */
  private readonly usage = new Receipts(4, OPTIONS.length);
  private readonly upshots: Upshot[] = [];
  private readonly pool: boolean;
  private readonly stage: Skirmish;
  private readonly contest: FixedContest;
  private readonly damage: NotedDamage;
  private readonly scenes: Catalog<Scene>;
  private readonly clashes: Catalog<Clash>;
  /** By the winner's side, and then by whether it is defending. */
  private readonly wounding: readonly Receipt[][];
  /** The scene being rehearsed. */
  private scene: Scene;

  /** It never rolls `dice`. */
  constructor(matchup: Matchup, tactics: readonly Tactic[], habits: readonly Habits[], dice: Dice) {
    const healths = matchup.profiles.map(
      (profile, side) => new Health(side, profile, habits[side ^ 1].gaugeFor(profile, matchup.pool)),
    );
    const [[countsA, countsB], [openA, openB, usedA, usedB]] = [this.counts.drafts, this.usage.drafts];
    const table: Table = {
      dice,
      counts: [countsA, countsB],
      open: [openA, openB],
      used: [usedA, usedB],
      trace: undefined,
      beat: () => {},
    };
    this.pool = matchup.pool;
    this.healths = healths;
    const levels = Math.max(...healths.map(({ gauge }) => gauge.levels));
    const tie = matchup.highestResult * levels;
    this.contest = new FixedContest(table, matchup, (first, second) => this.meetContest(first, second));
    this.damage = new NotedDamage(table, matchup);
    this.stage = new Skirmish(matchup, tactics, table, this.contest, this.damage);
    this.scenes = new Catalog((key) => {
      const actor = key[key.length - 1] | 0;
      return new Scene(key, healths[actor], healths[actor ^ 1]);
    });
    const { activation, field } = this.stage;
    this.clashes = new Catalog((key) => ({
      key,
      intents: habits.map((one, side) =>
        one.intentsOf(activation, field.fighters[side], field.fighters[side ^ 1]),
      ),
      upshots: new Array(2 * tie + levels).fill(undefined),
      tie,
      levels,
      below: -matchup.highestResult - 1,
      above: matchup.highestResult + 1,
    }));
    this.wounding = table.counts.map((draft) =>
      [0, 1].map((defending) => {
        countHits(draft, defending, 0, -1);
        countHits(draft, defending, 1, 1);
        return this.counts.take();
      }),
    );
    this.openings = [this.sceneNow(0), this.sceneNow(1)];
    this.scene = this.openings[0];
  }

  /** Fills in a scene that has not been played yet. */
  learnScene(scene: Scene): void {
    assume(this.stage.field, scene.key, this.pool);
    this.rehearse(scene, 0, -1);
    const [counts, usage] = [this.counts.take(), this.usage.take()];
    if (scene.clash !== undefined) return;
    scene.counts = counts;
    scene.usage = usage;
    scene.next = this.sceneNow(scene.target.side);
  }

  /** The upshot of a margin, for the loser's health as it is now. `row` is the place of that margin's level 0. */
  learnUpshot(scene: Scene, margin: number, row: number): Upshot {
    const clash = scene.clash as Clash;
    const { intents, upshots } = clash;
    const loser = margin < 0 ? scene.actor : scene.target;
    const intent = margin === 0 ? NO_INTENT : intents[loser.side ^ 1](loser.level, Math.abs(margin));
    let upshot: Upshot | undefined;
    for (let at = row; at < row + clash.levels && upshot === undefined; at++) {
      const known = upshots[at];
      if (known !== undefined && known.intent === intent) upshot = known;
    }
    upshot ??= this.upshotOf(scene, margin, intent, loser, -1);
    upshots[row + loser.level] = upshot;
    const harms = upshot.volley !== undefined || upshot.spared === 0;
    if (harms && margin < 0) clash.below = Math.max(clash.below, margin);
    if (harms && margin > 0) clash.above = Math.min(clash.above, margin);
    return upshot;
  }

  /** What is left of an upshot when one of its volleys puts the loser out. */
  learnFatal(scene: Scene, margin: number, upshot: Upshot, volley: Volley): Upshot {
    let fatal = 0;
    for (let earlier = upshot.volley; earlier !== volley; earlier = earlier?.next) fatal++;
    volley.fatal = this.upshotOf(scene, margin, upshot.intent, upshot, fatal);
    return volley.fatal;
  }

  isFull(): boolean {
    return this.upshots.length > MOST_UPSHOTS;
  }

  /** Adds what has been played to a table's `counts`. */
  tally({ counts }: Table): void {
    for (const health of this.healths) health.tally(counts[health.side]);
    for (const scene of this.scenes.items) {
      if (scene.times === 0 || scene.counts === undefined || scene.usage === undefined) continue;
      scene.counts.times += scene.times;
      scene.usage.times += scene.times;
      countPoints(counts[scene.actor.side], 1, scene.won);
      countPoints(counts[scene.actor.side], -1, scene.lost);
      scene.times = scene.won = scene.lost = 0;
    }
    this.counts.post(counts);
  }

  /** The same for its `open` and `used`, after `tally`. */
  flush({ open, used }: Table): void {
    for (const upshot of this.upshots) {
      upshot.usage.times += upshot.times;
      upshot.times = 0;
    }
    this.usage.post([...open, ...used]);
  }

  private upshotOf(
    scene: Scene,
    margin: number,
    intent: object,
    { wounds, armorPoints }: Pick<Health, 'wounds' | 'armorPoints'>,
    fatal: number,
  ): Upshot {
    const loser = margin < 0 ? scene.actor : scene.target;
    const fighter = this.stage.field.fighters[loser.side];
    assume(this.stage.field, scene.key, this.pool);
    fighter.wounds = wounds;
    fighter.armorPoints = armorPoints;
    this.rehearse(scene, margin, fatal);
    countPoints(this.counts.drafts[scene.actor.side], margin, -Math.abs(margin));
    const volley = this.damage.first;
    const spared = fighter.armorPoints === armorPoints ? -1 : 0;
    const upshot: Upshot = {
      intent,
      loser,
      wounds,
      armorPoints,
      spared,
      volley,
      counts: this.counts.take(),
      usage: this.usage.take(),
      wounding: this.wounding[loser.side ^ 1][margin >>> 31],
      next: fatal < 0 ? this.sceneNow(scene.target.side) : scene,
      way: this.stage.way(),
      times: 0,
    };
    this.upshots.push(upshot);
    return upshot;
  }

  private rehearse(scene: Scene, margin: number, fatal: number): void {
    const { stage, damage } = this;
    this.scene = scene;
    this.contest.margin = margin;
    damage.begin(fatal);
    stage.activation.play(stage.field.fighters[scene.actor.side]);
    stage.flush();
  }

  /** What has been counted so far belongs to the scene, and the rest to an upshot. */
  private meetContest(first: MarginTable, second: MarginTable): void {
    const { scene, stage } = this;
    stage.flush();
    if (scene.clash !== undefined) {
      this.counts.discard();
      this.usage.discard();
      return;
    }
    scene.counts = this.counts.take();
    scene.usage = this.usage.take();
    KEY[POSE_LENGTH + 1] = stage.activation.actions;
    scene.clash = this.clashes.get(this.keyNow(scene.actor.side), POSE_LENGTH + 2);
    scene.first = first;
    scene.second = second;
  }

  private sceneNow(actor: number): Scene {
    return this.scenes.get(this.keyNow(actor), POSE_LENGTH + 1);
  }

  private keyNow(actor: number): readonly number[] {
    notePose(this.stage.field, this.pool, KEY);
    KEY[POSE_LENGTH] = actor;
    return KEY;
  }
}
