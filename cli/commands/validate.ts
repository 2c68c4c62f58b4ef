import type { Command } from 'commander';
import { validate } from '../../library/validate.ts';
import { type Flags, perform, studyCommand } from '../study-command.ts';

export function addValidateCommand(program: Command): void {
  studyCommand(
    program,
    'validate <file>',
    'How was my scenario understood, and each row of its sheet? Plays nothing.',
    'pommel validate roster.yaml',
  ).action(async (file: string, flags: Flags) => {
    await perform(flags, undefined, (options) => validate(file, options));
  });
}
