// A plain game does not declare the words that it counts or offers, but tallies need fixed lists of both. So a
// scenario's words are found in a few trial duels. If a study then meets a new word, it starts again with that word
// added.
import type { Metric, Option, Vocabulary } from '../duel/types.ts';
import { LIMITS } from '../limits.ts';
import { GameFault, UnknownWordError } from '../runner/fault.ts';
import { quote } from '../typed-text.ts';
import type { PlainRuleset } from './types.ts';

const HEADLINE_COUNTS = ['attacks', 'hits', 'counters', 'knockdowns'];
const TAKEN = [
  'win_rate',
  'wins_by',
  'draw_rate',
  'timeout_rate',
  'rounds',
  'first_mover_win_rate',
  'strength',
  'hit_rate',
  'counter_rate',
  'knockdown_rate',
];
const WORD = /^[\p{L}\d][\p{L}\p{M}\d _'+-]{0,59}$/u;

function headlineMetrics(counts: readonly string[]): Metric[] {
  const rate = (name: string, label: string, definition: string, count: string, per: string): Metric => ({
    name,
    label,
    definition,
    kind: 'rate',
    count: [count],
    per: [per],
    ...(counts.includes(count) && { role: 'headline' }),
  });
  return [
    { name: 'attacks', label: 'Attacks', definition: 'Attacks per duel.', kind: 'mean', count: ['attacks'] },
    rate('hit_rate', 'Hits', 'Hits, out of attacks.', 'hits', 'attacks'),
    rate('counter_rate', 'Counters', "Counters, out of the foe's attacks.", 'counters', 'foe.attacks'),
    rate('knockdown_rate', 'Knockdowns', 'Knockdowns, out of hits.', 'knockdowns', 'hits'),
  ];
}

function labelOf(word: string): string {
  return word[0].toUpperCase() + word.slice(1).replaceAll('_', ' ');
}

/** A plain game's counters, metrics and options for one vocabulary, with the index of each word. */
export class WordLists {
  readonly counters: string[];
  readonly metrics: readonly Metric[];
  readonly options: Option[];
  /** The words that are known so far. */
  readonly found: { readonly counts: string[]; readonly options: string[] };
  private readonly acceptsNewWords: boolean;
  private readonly counterAt: Map<string, number>;
  private readonly optionAt: Map<string, number>;

  constructor(written: Pick<PlainRuleset, 'counters' | 'metrics' | 'options'>, vocabulary: Vocabulary) {
    const counts = [...new Set([...(written.counters ?? []), ...vocabulary.counts])];
    const own = written.metrics ?? [];
    const means = counts
      .filter((name) => !HEADLINE_COUNTS.includes(name))
      .map(
        (name): Metric => ({
          name,
          label: labelOf(name),
          definition: `Times that ${quote(name)} was counted, per duel.`,
          kind: 'mean',
          count: [name],
        }),
      );
    const read = own.flatMap(({ count, per = [] }) =>
      [...count, ...per].map((term) => term.replace(/^-?(foe\.)?/, '')),
    );
    const options = [...new Set([...(written.options ?? []).map(({ name }) => name), ...vocabulary.options])];
    this.found = { counts, options };
    this.counters = [...new Set([...HEADLINE_COUNTS, ...counts, ...read])];
    this.metrics = [
      ...[...headlineMetrics(counts), ...means].filter(({ name }) => !own.some((one) => one.name === name)),
      ...own,
    ];
    this.options = options.map(
      (name) => written.options?.find((one) => one.name === name) ?? { name, rule: '', label: labelOf(name) },
    );
    this.counterAt = new Map(
      this.counters.flatMap((name, at) => (counts.includes(name) ? [[name, at]] : [])),
    );
    this.optionAt = new Map(options.map((name, at) => [name, at]));
    this.acceptsNewWords = vocabulary.spare !== undefined;
    for (let spare = 0; spare < (vocabulary.spare ?? 0); spare++) {
      this.counters.push('');
      this.options.push({ name: '', rule: '', label: '' });
    }
  }

  counter(name: string): number {
    return this.counterAt.get(name) ?? this.addCounter(name);
  }

  option(name: string): number {
    return this.optionAt.get(name) ?? this.addOption(name);
  }

  private addCounter(name: string): number {
    this.admit('counts', name, `count(${quote(name)})`);
    if (TAKEN.includes(name))
      throw new Error(`count(${quote(name)}): Pommel has a metric of that name. Choose another.`);
    const at = this.counters.includes(name) ? this.counters.indexOf(name) : this.counters.indexOf('');
    if (!this.acceptsNewWords || at < 0) throw new UnknownWordError('counts', name);
    this.counters[at] = name;
    this.counterAt.set(name, at);
    this.found.counts.push(name);
    return at;
  }

  private addOption(name: string): number {
    this.admit('options', name, `choose was offered ${quote(name)}`);
    const at = this.options.findIndex((option) => option.name === '');
    if (!this.acceptsNewWords || at < 0) throw new UnknownWordError('options', name);
    this.options[at] = { name, rule: '', label: labelOf(name) };
    this.optionAt.set(name, at);
    this.found.options.push(name);
    return at;
  }

  private admit(list: 'counts' | 'options', word: unknown, call: string): void {
    if (typeof word !== 'string' || !WORD.test(word))
      throw new GameFault(
        `${call}, which is not a word`,
        'Use text of up to 60 letters, digits, spaces, "_" and "-".',
      );
    if (this.found[list].length >= LIMITS.words)
      throw new Error(
        `${call}, and the game has more than ${LIMITS.words} such words. Leave changing numbers out of them.`,
      );
  }
}
