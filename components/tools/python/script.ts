/** The entry of `dist/python.js`. It only leaves the runtime where a lab will find it. */
import { publish } from '../../platform/index.js';
import { PYTHON, type PythonRuntime } from '../bot-lab/protocol/index.js';

/** Filled in by the build. */
declare const RUNTIME: PythonRuntime;

publish(PYTHON, RUNTIME);
