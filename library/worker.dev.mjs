// For `npm run dev`: Node 20 starts no TypeScript worker unless tsx is registered from inside it.
import { register } from 'tsx/esm/api';

register();
export default (await import('./worker.ts')).default;
