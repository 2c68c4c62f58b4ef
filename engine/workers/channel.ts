import { type Channel, channel } from 'node:diagnostics_channel';

/** Published to just before a pool starts its threads. The command listens, and sets V8's flags then. */
export const POOL_STARTS: Channel = channel('pommel:pool');
