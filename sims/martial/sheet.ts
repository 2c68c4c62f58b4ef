import { foldText, quote, type SheetFormat, type SheetRow, TextError } from '../../engine/ruleset.ts';
import { takeTypes } from './notation/damage.ts';
import { attacksOf } from './sheet-attacks.ts';
import { isReach, refuseAsUnclear, withRanges } from './sheet-ranged.ts';
import { isKnownSkill, readSkill, skillsIn } from './sheet-skills.ts';

const MIN_ST = /^(\d{1,3})(?:\.0+)? ?([†‡]?)$|^-* ?([†‡])$/;
const HEXES = { hex: 1, hexes: 1, yd: 1, yds: 1, yards: 1, m: 1, ヘクス: 1 };
const POUNDS = {
  lb: 1,
  lbs: 1,
  pound: 1,
  pounds: 1,
  '#': 1,
  ポンド: 1,
  oz: 1 / 16,
  kg: 2.20462,
  kgs: 2.20462,
  g: 0.00220462,
};
const DIVISOR = /^\(?(\d*[.,]?\d+)\)?$/;
const LEAST_LIKELY_ST = 5;
/** In place of a name, under the weapon that is so held. */
const GRIP = /^\(?((?:1|2|one|two)[ -]?hand(?:s|ed)?|片手|両手)\)?$/i;
const HANDS = /^(?:(1|one|片手)|2|two|両手)[ -]?(?:h|hands?|handed)?$/;

/** `10†` takes two hands; `12‡` also has to be readied after an attack (B3). */
function readMinSt(typed: string): Record<string, unknown> {
  const [whole, least, after, alone] = MIN_ST.exec(foldText(typed)) ?? [];
  if (!whole) throw new TextError(`${quote(typed)} is not a minimum ST`, 'Write it like 10, 10† or 12‡.');
  const mark = after || alone;
  return { ...(least && { min_st: Number(least) }), hands: mark ? 2 : 1, ready: mark === '‡' ? 1 : 0 };
}

function readHands(typed: string): Record<string, unknown> {
  const match = HANDS.exec(foldText(typed).toLowerCase());
  return { hands: match ? (match[1] ? 1 : 2) : typed };
}

function gripOf({ name, hands }: SheetRow): SheetRow {
  const grip = GRIP.exec(name?.text ?? '')?.[1];
  return name && grip && !hands ? { hands: { ...name, text: grip } } : {};
}

const isType = (text: string): boolean => takeTypes(text).types.length > 0;

export const SHEET: SheetFormat = {
  section: 'skill',
  columns: {
    skill: {
      headers: ['skills', 'weapon skill', '技能'],
      likeHeaders: ['proficiency'],
      fits: isKnownSkill,
      keepsSlash: (text) => /axe\s?\/\s?mace/i.test(text) || skillsIn(text).length === 1,
      read: readSkill,
    },
    damage: { headers: ['dmg', 'dam', '致傷力', 'ダメージ'] },
    type: {
      headers: ['damage type', 'dmg type', 'attack type', '攻撃型'],
      vagueHeaders: ['type'],
      keyMisleads: true,
      fits: isType,
    },
    swing: { headers: ['sw', 'swing damage', 'swing dmg', 'damage swing', '振り'], feeds: 'damage' },
    thrust: { headers: ['thr', 'thrust damage', 'thrust dmg', 'damage thrust', '突き'], feeds: 'damage' },
    swing_type: { headers: ['sw type'] },
    thrust_type: { headers: ['thr type'] },
    swing_reach: { headers: ['sw reach', 'reach swing'] },
    thrust_reach: { headers: ['thr reach', 'reach thrust'] },
    reach: {
      headers: ['rch', '長さ'],
      likeHeaders: ['length', 'len', 'distance', 'リーチ', '間合い'],
      fits: isReach,
      units: HEXES,
      carries: ({ ranged }) => !ranged,
    },
    range: { headers: ['rng', '射程'], units: HEXES, read: refuseAsUnclear },
    shots: {},
    min_st: {
      headers: [
        ...['st', 'str', 'strength'].flatMap((st) => [
          st,
          ...['min', 'minimum', 'req', 'reqd', 'required', 'requirement'].flatMap((least) => [
            `${least} ${st}`,
            `${st} ${least}`,
          ]),
        ]),
        '必要体力',
        '必要筋力',
        '必要ST',
      ],
      likeHeaders: ['req', 'requirement', '体力', '筋力'],
      fits: (text) => Number(MIN_ST.exec(foldText(text.split('/')[0]))?.[1]) >= LEAST_LIKELY_ST,
      blankIsNone: true,
      read: readMinSt,
    },
    weight: {
      headers: ['wt', 'wgt', '重量', '重さ'],
      vagueHeaders: ['lb', 'lbs'],
      likeHeaders: ['mass', 'kg', 'load'],
      units: POUNDS,
    },
    hands: { likeHeaders: ['hand', 'handed', 'handedness', 'grip'], usual: 1, read: readHands },
    ready: { headers: ['rdy', 'reload'], usual: 0 },
    // A published table's Parry repeats what the skill gives, which would then count twice.
    parry: { headers: ['parry bonus'], keyMisleads: true, usual: 0 },
    to_hit: {
      headers: ['hit bonus', 'to hit bonus', 'hit mod', 'hit modifier', 'attack bonus', '命中修正'],
      vagueHeaders: ['hit', 'atk', '命中'],
      fits: (text) => /^(?:[+-]\d|[12])$/.test(foldText(text)),
      isPerAttack: true,
    },
    armor_divisor: {
      headers: ['armour divisor', 'divisor', '徹甲除数'],
      vagueHeaders: ['ad'],
      fits: (text) => DIVISOR.test(foldText(text)),
      isPerAttack: true,
      read: (text) => ({ armor_divisor: DIVISOR.exec(foldText(text))?.[1].replace(',', '.') ?? text }),
    },
    max_damage: { headers: ['max dmg'] },
    accuracy: { headers: ['acc'] },
    snap_shot: { headers: ['ss'] },
    half_range: { headers: ['1/2d', '半致傷距離'] },
    max_range: { headers: ['maximum range', '最大射程'], likeHeaders: ['max'] },
  },
  otherHeaders: ['parry', '受け', 'tl', 'tech level', 'lc', 'bulk', 'rof', 'rcl'],
  continues: (name) => GRIP.test(name) || /^\(?thrown\)?$/i.test(name),
  split: (row, weapon) =>
    withRanges(attacksOf(row), row, weapon).map((attack) => ({ ...gripOf(row), ...attack })),
  expects: ({ ranged, damage }) => [
    'skill',
    ...(isType(String(damage)) ? [] : ['type']),
    ranged ? 'max_range' : 'reach',
    ...(ranged === 'missile' ? ['ready'] : []),
    'min_st',
    'weight',
  ],
  variant: (first, later) =>
    (later.hands ?? 1) === (first.hands ?? 1) ? undefined : later.hands === 2 ? 'two hands' : 'one hand',
};
