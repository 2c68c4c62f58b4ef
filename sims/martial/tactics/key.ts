import { Gear, Shift, Snag, Status } from '../state/status.ts';

/** What a decision depends on, and so what it is filed under. */
export enum Key {
  /** What the legality of a fighter's actions depends on, of the foe's status and gear. */
  FoeStatus = Status.Posture | Status.Clinch | Status.Pinned,
  FoeGear = Gear.MainHand | Gear.SidearmDrawn | Gear.HeldLimb | Gear.HeldThroat | Gear.Shield,
  /** What it does not depend on, of its own. */
  Idle = Status.Failing | Status.Feinting | Status.Waited | Status.Impaired,
  /** Likewise for a defense. */
  Unguarded = Idle |
    Status.Parried |
    Status.Cramped |
    Status.Exposed |
    Status.Dazed |
    Status.Choked |
    Status.Blind |
    Status.Rushing,
  /** What a defense depends on, of the foe's status. */
  Attacker = Status.Posture | Status.AllOutAttack,
  /** What has no bearing on which kinds of action are open, of its own status; and what has, of the foe's gear. */
  Inert = Idle | Status.Lapsing | Status.Dazed | Status.Choked,
  Bearing = FoeGear & ~((Snag.Unready | Snag.Stuck) << Shift.MainHand),
  /** Further than any shot goes. */
  Furthest = 1023,
  Occasion = 3,
  /** What a watchful tactic sees of the foe. Each bit more makes more situations to work out. */
  WatchedStatus = FoeStatus |
    Status.Stunned |
    Status.Close |
    Status.Cornered |
    Status.AllOutAttack |
    Status.Waiting |
    Status.BackTurned,
  WatchedGear = ~(Gear.Poise | Gear.ShieldUnready),
  /** What no tactic's own choice depends on. A condition may still ask. */
  Unseen = Status.Failing | Status.Feinting | Status.Impaired | Status.Exposed | Status.Choked,
}
