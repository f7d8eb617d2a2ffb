// Making arrows of functions, moving statements and naming `undefined` never change what a script does.
import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import { withArrowFunctions } from '../../.config/plugins/arrow-functions.mjs';
import { withLikeBesideLike } from '../../.config/plugins/like-beside-like.mjs';
import { withNamedUndefined } from '../../.config/plugins/named-undefined.mjs';
import { topStatementsOf } from '../../.config/plugins/top-statements.mjs';

const BODIES = {
  'a call before the function': 'let a=1;log(f());function f(){return a}log(f())',
  'a function in data before it': 'let a={f};function f(){return 1}log(a.f())',
  'data made of data': 'let a=[1],b={a},c=[b,a];log(c)',
  'calls that count': 'let n=0;function f(){return++n}let a=f(),b=f();log([a,b])',
  'a copy of a variable that changes': 'let n=0;n++;let a=[n];n++;log(a)',
  'a read of data that changes': 'let a={n:0};a.n++;let b=a.n;a.n++;log(b)',
  'a callback that is left for later': 'self.later=()=>a;let a=2;log(self.later())',
  'a class and its parent': 'class A{n=1}class B extends A{}let c=3;log(new B().n+c)',
  'a static field': 'let a=1;class A{static n=f()}function f(){return a}log(A.n)',
  'a `var` that is read early': 'log(a);var a=1;log(a)',
  'a constant beside a variable': 'const a=1;let b=2;b++;log([a,b])',
  'a function that is replaced': 'function f(){return 1}let a=f;f=()=>2;log([a(),f()])',
  '`void`': 'log([f()===void 0,void log(1)]);function f(){return void 0}',
  'a constructor':
    'function F(){return{n:1}}function G(){}G.prototype.n=2;log([new F,G.prototype])',
  '`this` and `arguments`':
    'function f(){return this.n}function g(){return arguments[1]}log([f.call({n:1}),g(1,2)])',
  'a generator and an async function':
    'function*f(){yield 1}async function g(a){return a}log([...f(),typeof g().then])',
  'an object or a sequence as a result':
    'function f(a){return{a}.a}function g(){return log(1),2}function h(){return}log([f(1),g(),h()])',
};

const scriptOf = (body) => `(()=>{"use strict";${body}})();`;

function logOf(code) {
  const lines = [];
  runInNewContext(code, { log: (value) => lines.push(JSON.stringify(value)), self: {} });
  return lines;
}

/** Every order that the precedences allow. */
function ordersOf(left, precedences) {
  if (left.length === 0) return [[]];
  return left
    .filter((one) => !precedences.some(([first, next]) => next === one && left.includes(first)))
    .flatMap((one) => {
      const others = left.filter((other) => other !== one);
      return ordersOf(others, precedences).map((rest) => [one, ...rest]);
    });
}

describe('a script with arrows, in any order that is allowed', () => {
  for (const [name, body] of Object.entries(BODIES)) {
    it(`keeps the meaning of ${name}`, () => {
      const expected = logOf(scriptOf(body));
      const code = withArrowFunctions(scriptOf(body));
      const { texts, precedences, inOrder } = topStatementsOf(code);
      const orders = ordersOf([...texts.keys()], precedences);
      expect(orders).not.to.be.empty;
      for (const moved of [...orders.map(inOrder), withNamedUndefined(withLikeBesideLike(code))])
        expect(logOf(moved), moved).to.eql(expected);
    });
  }

  it('has an arrow for a plain function', () => {
    expect(withArrowFunctions(scriptOf('function f(a){return a}'))).to.include('let f=a=>a;');
  });

  it('has like beside like', () => {
    const body = `let a="columns rows",b="${'-'.repeat(40_000)}",c="columns rows";`;
    const code = withLikeBesideLike(scriptOf(body));
    expect(code.lastIndexOf('columns') - code.indexOf('columns')).to.be.below(100);
  });
});
