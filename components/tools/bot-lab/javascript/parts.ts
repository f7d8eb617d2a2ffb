import { inspect, openLink } from '../protocol/index.js';
import { createConsole } from './console.js';
import { createNode } from './node.js';
import { createTracer } from './tracer.js';

/** What `serve` is given. Each is sent to the worker as its text. */
export const PARTS = { createConsole, createNode, createTracer, inspect, openLink };
export type Parts = typeof PARTS;
