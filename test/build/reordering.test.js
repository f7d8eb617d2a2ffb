// Moving a script's statements never changes what it does.
import { runInNewContext } from 'node:vm';
import { expect } from 'chai';
import { withLikeBesideLike } from '../../.config/plugins/like-beside-like.mjs';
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

describe('a script, in any order that is allowed', () => {
  for (const [name, body] of Object.entries(BODIES)) {
    it(`keeps the meaning of ${name}`, () => {
      const expected = logOf(scriptOf(body));
      const code = scriptOf(body);
      const { texts, precedences, inOrder } = topStatementsOf(code);
      const orders = ordersOf([...texts.keys()], precedences);
      expect(orders).not.to.be.empty;
      for (const moved of [...orders.map(inOrder), withLikeBesideLike(code)])
        expect(logOf(moved), moved).to.eql(expected);
    });
  }

  it('has like beside like', () => {
    const body = `let a="columns rows",b="${'-'.repeat(40_000)}",c="columns rows";`;
    const code = withLikeBesideLike(scriptOf(body));
    expect(code.lastIndexOf('columns') - code.indexOf('columns')).to.be.below(100);
  });
});
