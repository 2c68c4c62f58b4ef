/** The bodies of a page's code blocks in one language. */
export const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(([, body]) => body);

/** The code blocks that begin with the name of their file, as a comment. */
export const namedFiles = (text): Record<string, string> =>
  Object.fromEntries(
    [...text.matchAll(/```\w+\n(?:\/\/|#) ([\w-]+\.\w+)\n(.*?)```/gs)].map(([, name, body]) => [name, body]),
  );
