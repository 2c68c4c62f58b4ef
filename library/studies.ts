// The library's function for each study of the list that has a plan. All that this file exports is public.
import type { Source } from '../engine/files/load.ts';
import type { BuildChoices, BuildResult } from '../engine/studies/build.ts';
import type { CoachResult } from '../engine/studies/coach.ts';
import type { PriceChoices, PriceResult } from '../engine/studies/price.ts';
import type { RobustResult } from '../engine/studies/robust/result.ts';
import type { RobustChoices } from '../engine/studies/robust.ts';
import type { RunResult } from '../engine/studies/run.ts';
import type { Focus } from '../engine/studies/seat.ts';
import type { SweepResult } from '../engine/studies/sweep.ts';
import type { TuneResult } from '../engine/studies/tune.ts';
import type { Varied } from '../engine/studies/vary.ts';
import type { WeightsResult } from '../engine/studies/weights.ts';
import type { WorthResult } from '../engine/studies/worth.ts';
import type { Options } from './options.ts';
import { runStudy } from './session.ts';

export type {
  BuildResult,
  CoachResult,
  PriceResult,
  RobustResult,
  RunResult,
  SweepResult,
  TuneResult,
  WeightsResult,
  WorthResult,
};

export interface BuildOptions extends Options, BuildChoices {}
export interface FocusOptions extends Options, Focus {}
export interface PriceOptions extends Options, PriceChoices {}
export interface RobustOptions extends Options, RobustChoices {}
export interface SweepOptions extends Options, Varied {}
export interface TuneOptions extends Options, Varied {}
export interface WeightsOptions extends Options, Focus {}

/** Where does it flip? `vary` is one axis or two. */
export const sweep = (source: Source, options: SweepOptions): Promise<SweepResult> =>
  runStudy('sweep', source, options);

/** What is one point of each stat worth? Without a `fighter`, it asks of the first. */
export const weights = (source: Source, options: WeightsOptions = {}): Promise<WeightsResult> =>
  runStudy('weights', source, options);

/** What is the smallest change, within `vary`, that meets `expect`? The scenario's file is left as it is. */
export const tune = (source: Source, options: TuneOptions): Promise<TuneResult> =>
  runStudy('tune', source, options);

/** Does the ranking hold under other conditions? They are those of `vary`, or else the scenario's or the game's. */
export const robust = (source: Source, options: RobustOptions = {}): Promise<RobustResult> =>
  runStudy('robust', source, options);

/** Is this the weapon, or how it was played? */
export const coach = (source: Source, options: FocusOptions = {}): Promise<CoachResult> =>
  runStudy('coach', source, options);

/** What is each rule worth to a fighter? */
export const worth = (source: Source, options: FocusOptions = {}): Promise<WorthResult> =>
  runStudy('worth', source, options);

/** What should each weapon of a roster cost? */
export const price = (source: Source, options: PriceOptions = {}): Promise<PriceResult> =>
  runStudy('price', source, options);

/** What is the strongest fighter that `budget` buys, of the stats and gear in `vary`? */
export const build = (source: Source, options: BuildOptions): Promise<BuildResult> =>
  runStudy('build', source, options);
