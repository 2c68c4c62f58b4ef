import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Scenario, sideName } from '../../engine/scenario/scenario.ts';
import { labeler } from '../../reports/names.ts';

interface Props {
  readonly scenario: Scenario;
  /** An index into the scenario's matchups. */
  readonly matchup: number;
  onPick(matchup: number): void;
}

/** A side and then its opponent, because one list of every matchup could run to thousands. */
export function MatchupPicker({ scenario, matchup, onPick }: Props): VNode | null {
  const [label, pairs] = useMemo(
    () => [labeler({ scenario }), scenario.matchups.map((pairing) => pairing.map(sideName))] as const,
    [scenario],
  );
  const [chosen, setChosen] = useState('');
  const own = pairs[matchup].includes(chosen) ? chosen : pairs[matchup][0];
  const foeIn = (pair: readonly string[], name: string): string => pair[pair[0] === name ? 1 : 0];
  const sides = useMemo(() => [...new Set(pairs.flat())], [pairs]);
  const meetings = useMemo(() => [...pairs.keys()].filter((at) => pairs[at].includes(own)), [pairs, own]);
  if (pairs.length < 2) return null;
  const foes = meetings.map((at) => foeIn(pairs[at], own));
  const isBothWays = new Set(foes).size < foes.length;
  const pickSide = (name: string): void => {
    const foe = foeIn(pairs[matchup], own);
    const withSameFoe = pairs.findIndex((pair) => pair.includes(name) && foeIn(pair, name) === foe);
    setChosen(name);
    onPick(withSameFoe >= 0 ? withSameFoe : pairs.findIndex((pair) => pair.includes(name)));
  };
  return (
    <span class="picker">
      <select
        aria-label="Fighter"
        value={own}
        onChange={({ currentTarget }) => pickSide(currentTarget.value)}
      >
        {sides.map((name) => (
          <option value={name}>{label(name)}</option>
        ))}
      </select>
      vs
      <select
        aria-label="Opponent"
        value={matchup}
        onChange={({ currentTarget }) => {
          setChosen(own);
          onPick(Number(currentTarget.value));
        }}
      >
        {meetings.map((at) => (
          <option value={at}>
            {label(foeIn(pairs[at], own))}
            {isBothWays && ` (side ${pairs[at][0] === own ? 'b' : 'a'})`}
          </option>
        ))}
      </select>
    </span>
  );
}
