// For `npm run dev`, as worker.dev.mjs is.
import { register } from 'tsx/esm/api';

register();
export default (await import('./full-worker.ts')).default;
