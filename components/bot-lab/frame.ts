/**
 * The frame round the worker. Its sandbox gives it an origin of its own, so it cannot reach the
 * page or any storage, and the worker inherits its policy, which allows no request.
 */
import { Failure } from './failure.js';

/** Pages list this text's hash in their policy, so it can never change. */
const SCRIPT =
  'onmessage=({source,data,ports})=>{if(source!==parent)return;' +
  'const tell=(type,text,line)=>ports[0].postMessage({type,text,line});try{' +
  'const url=URL.createObjectURL(new Blob([data],{type:"text/javascript"})),' +
  'policy=self.trustedTypes?.createPolicy("bot-lab",{createScriptURL:String}),' +
  'worker=self.worker=new Worker(policy?.createScriptURL(url)??url);' +
  'worker.onerror=e=>{e.preventDefault();tell(e.message?"threw":"blocked",e.message,e.lineno)};' +
  'worker.postMessage(0,[ports[1]]);tell("started")}catch{tell("blocked")}}';

/** What a page's own policy must allow, since the frame inherits that too. */
export const NEEDED_POLICY = `script-src 'sha256-eK7wnwxp+fz4IGgmRC43IfnTDMhylSJm8n5MW1Ahw30='; worker-src blob:`;
export const TRUSTED_TYPE = 'bot-lab';

const PAGE =
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${NEEDED_POLICY}">` +
  `<script>${SCRIPT}</script>`;

/** What the frame says of its worker. A `line` counts from the top of the worker's script. */
export type FrameNews =
  { type: 'started' | 'blocked' } | { type: 'threw'; text: string; line: number };

interface Policy {
  createHTML(html: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };
let policy: Policy | undefined;

/** Throws a `Failure` if the page does not allow our Trusted Type. */
export function createFrame(): HTMLIFrameElement {
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.sandbox.add('allow-scripts');
  try {
    if ('trustedTypes' in window) {
      policy ??= trustedTypes.createPolicy(TRUSTED_TYPE, { createHTML: String });
    }
    frame.srcdoc = policy?.createHTML(PAGE) ?? PAGE;
  } catch {
    throw new Failure({ type: 'blocked' });
  }
  return frame;
}
