import type { Command } from 'commander';
import { type CompareOptions, compare } from '../../library/compare.ts';
import { type ReplayOptions, replay } from '../../library/replay.ts';
import { run } from '../../library/run.ts';
import { runStudy } from '../../library/session.ts';
import { validate } from '../../library/validate.ts';
import { COMMANDS, type StudyName } from '../../reports/studies.ts';
import { defaultOut, type Flags, perform, studyCommand } from '../study-command.ts';
import { addCheckCommand } from './check.ts';
import { addDiceCommand } from './dice.ts';
import { withPlaces } from './tune.ts';

function addPlannedCommand(program: Command, name: StudyName): void {
  studyCommand(program, name).action(async (file: string, flags: Flags) => {
    await perform(flags, defaultOut(file, name), (options) => runStudy(name, file, options), withPlaces);
  });
}

function addRunCommand(program: Command): void {
  studyCommand(program, 'run').action(async (file: string, flags: Flags) => {
    await perform(flags, defaultOut(file, 'run'), (options) => run(file, options));
  });
}

function addReplayCommand(program: Command): void {
  studyCommand(program, 'replay').action(async (file: string, flags: Flags & ReplayOptions) => {
    await perform(flags, undefined, (options) => replay(file, options));
  });
}

function addCompareCommand(program: Command): void {
  const rulesets: string[] = [];
  studyCommand(program, 'compare', '<file> [new]')
    .on('option:ruleset', (given: string) => rulesets.push(given))
    .action(async (file: string, newer: string | undefined, given: Flags & CompareOptions) => {
      // Like the two files, --ruleset twice gives the old and then the new.
      const flags = { oldRuleset: rulesets.at(-2), ...given };
      await perform(flags, defaultOut(newer ?? file, 'compare'), (options) =>
        newer === undefined ? compare(file, options) : compare(file, newer, options),
      );
    });
}

function addValidateCommand(program: Command): void {
  studyCommand(program, 'validate').action(async (file: string, flags: Flags) => {
    await perform(flags, undefined, (options) => validate(file, options));
  });
}

/** The studies that have no `plan` in the list, and `run`, which may also add to a result. */
const OWN_COMMANDS: Partial<Record<StudyName, (program: Command) => void>> = {
  run: addRunCommand,
  replay: addReplayCommand,
  compare: addCompareCommand,
  dice: addDiceCommand,
  check: addCheckCommand,
  validate: addValidateCommand,
};

export function addStudyCommands(program: Command): void {
  for (const name of COMMANDS) (OWN_COMMANDS[name] ?? addPlannedCommand)(program, name);
}
