import type { SheetFormat } from '../../engine/ruleset.ts';

const YARDS = { yd: 1, yds: 1, yard: 1, yards: 1 };

export const SHEET: SheetFormat = {
  columns: {
    damage: { headers: ['dmg', 'dam', '致傷力', 'ダメージ'] },
    reach: {
      headers: ['rch', '長さ'],
      vagueHeaders: ['range', '射程'],
      likeHeaders: ['length', 'len', 'distance', 'リーチ', '間合い'],
      units: YARDS,
    },
    hands: { likeHeaders: ['hand', 'handed', 'handedness', 'grip'], usual: 1 },
    rules: {
      headers: [
        'rule',
        'combat rules',
        'combat rule',
        'special rules',
        'special rule',
        'weapon rules',
        'ルール',
        '特殊ルール',
      ],
      vagueHeaders: ['special', 'traits', 'keywords', 'abilities', '特殊'],
    },
  },
  otherHeaders: ['save'],
  expects: () => ['reach', 'rules'],
};
