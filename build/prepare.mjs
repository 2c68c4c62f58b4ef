// npm runs this to compile a checkout or a git install. It is plain JavaScript, as tsx may not be installed yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const { npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;

// For a global git install, npm 10 and 11 do not install the tools that compile it.
if (isGlobal === 'true' && !existsSync('node_modules/tsx')) {
  if (copies !== 'true') {
    // They would also leave the command as a link into their temporary clone, and report success.
    console.error('To install Pommel globally from source, add --install-links to "npm install -g".');
    process.exit(1);
  }
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}
execSync('npm run build', { stdio: 'inherit' });
