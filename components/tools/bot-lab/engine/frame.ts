/**
 * The frame round the worker. Its sandbox gives it an origin of its own, so it cannot reach the
 * page or any storage, and the worker inherits its policy, which allows no request.
 */
import type { CodeLanguage } from '../protocol/index.js';
import { Failure } from './failure.js';

/** Pages list the hashes of these texts in their policy, so they can never change. */
const scriptWith = (workerOptions: string): string =>
  'onmessage=({source,data,ports})=>{if(source!==parent)return;' +
  'const tell=(type,text,line)=>ports[0].postMessage({type,text,line});try{' +
  'const url=URL.createObjectURL(new Blob([data],{type:"text/javascript"})),' +
  'policy=self.trustedTypes?.createPolicy("bot-lab",{createScriptURL:String}),' +
  `worker=self.worker=new Worker(policy?.createScriptURL(url)??url${workerOptions});` +
  'worker.onerror=e=>{e.preventDefault();tell(e.message?"threw":"blocked",e.message,e.lineno)};' +
  'worker.postMessage(0,[ports[1]]);tell("started")}catch{tell("blocked")}}';

const SCRIPTS: Record<CodeLanguage, string> = {
  javascript: scriptWith(''),
  python: scriptWith(',{name:"python"}'),
};

/** What a page's own policy must allow, since the frame inherits that too. */
export const NEEDED_POLICY: Record<CodeLanguage, string> = {
  javascript: `script-src 'sha256-eK7wnwxp+fz4IGgmRC43IfnTDMhylSJm8n5MW1Ahw30='; worker-src blob:`,
  python: `script-src 'sha256-pMQtoYLwODlorvqFHT15dpV0c03t61E7Gknb8fPAOn0=' 'wasm-unsafe-eval'; worker-src blob:`,
};
export const TRUSTED_TYPE = 'bot-lab';

/** What the frame says of its worker. A `line` counts from the top of the worker's script. */
export type FrameMessage =
  { type: 'started' | 'blocked' } | { type: 'threw'; text: string; line: number };

interface Policy {
  createHTML(html: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };
let policy: Policy | undefined;

/** Throws a `Failure` if the page does not allow our Trusted Type. */
export function createFrame(language: CodeLanguage): HTMLIFrameElement {
  const page =
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${NEEDED_POLICY[language]}">` +
    `<script>${SCRIPTS[language]}</script>`;
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.sandbox.add('allow-scripts');
  try {
    if ('trustedTypes' in window) {
      policy ??= trustedTypes.createPolicy(TRUSTED_TYPE, { createHTML: String });
    }
    frame.srcdoc = policy?.createHTML(page) ?? page;
  } catch {
    throw new Failure({ type: 'blocked' });
  }
  return frame;
}
