import type { ComponentChildren, VNode } from 'preact';
import { usePage } from './context.ts';

const RULE_ID = /\b([A-Z]\d+)\b/;

/**
 * The text followed by the wording of each rule that it cites. It is for a tooltip, which cannot hold tooltips
 * of its own.
 */
function withRuleTexts(text: string, rules: Readonly<Record<string, string>>): string {
  const cited = new Set(text.split(RULE_ID).filter((part, at) => at % 2 === 1 && Object.hasOwn(rules, part)));
  return [text, ...[...cited].map((id) => `${id}: ${rules[id]}`)].join('\n');
}

/** A small button that explains the heading or label beside it. */
export function About({ subject, text }: { subject: string; text: string }): VNode {
  const tip = withRuleTexts(text, usePage().content.rules);
  return (
    <button type="button" class="about" data-tip={tip} aria-label={`About ${subject}: ${tip}`}>
      ?
    </button>
  );
}

/** A ruleset's own text, in which each rule id, such as M26, has a tooltip with the rule. */
export function Cited({ text, isTabStop = true }: { text: string; isTabStop?: boolean }): ComponentChildren {
  const { rules } = usePage().content;
  return text.split(RULE_ID).map((part, at) =>
    at % 2 === 1 && Object.hasOwn(rules, part) ? (
      <button
        type="button"
        class="term"
        data-tip={rules[part]}
        aria-description={rules[part]}
        tabIndex={isTabStop ? 0 : -1}
      >
        {part}
      </button>
    ) : (
      part
    ),
  );
}
