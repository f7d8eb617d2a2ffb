import { LitElement } from 'lit';
import { camelCase, kebabCase } from './attributes.js';
import { slipsAmong } from './slips.js';
import { inTurn, mayStartNow } from './turns.js';

/**
 * An element that a page sets up by attributes, properties and children. Each attribute is also a
 * property, and both are kept as they were given, to be read together when they are next needed.
 */
export abstract class TagElement extends LitElement {
  /** Its attributes, by property name, and all that it observes. */
  private static names: { known: readonly string[]; observed: readonly string[] };
  /** By property name. */
  protected readonly given = new Map<string, unknown>();

  /**
   * Called from a subclass's static block: gives it a property for each of these attributes.
   * `others` are attributes that it hears of, and has no property for.
   */
  protected static takeAttributes(known: readonly string[], others: readonly string[] = []): void {
    this.names = { known, observed: [...new Set([...known, ...others])].map(kebabCase) };
    for (const name of known) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: TagElement): unknown {
          return this.valueInForce(name);
        },
        set(this: TagElement, value: unknown): void {
          this.#give(name, value);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    // Lit prepares the class and its styles when this is read.
    return [...(super.observedAttributes ?? []), ...this.names.observed];
  }

  constructor() {
    super();
    // An element hears only of the attributes that it knows, and so not of a slip.
    const matters = ({ target, attributeName: name }: MutationRecord): boolean =>
      !name ||
      (target === this ? slipsAmong([name], this.#known).length > 0 : name.startsWith('data-'));
    new MutationObserver((records) => records.some(matters) && this.pageChanged()).observe(this, {
      attributes: true,
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  override attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    this.#give(camelCase(name), value);
  }

  override connectedCallback(): void {
    // A property set before the script loaded would hide the accessor of that name.
    for (const name of [...this.#known, ...this.ownProperties]) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.renderRoot || mayStartNow(this)) return super.connectedCallback();
    const connect = (): unknown => this.isConnected && super.connectedCallback();
    void inTurn(this, [connect, ...(isParsed() ? this.#firstUpdate : [])]);
  }

  protected override async scheduleUpdate(): Promise<void> {
    // While the page is being parsed, a `<pre>` child may be yet to come.
    if (!isParsed()) {
      await new Promise((parsed) =>
        document.addEventListener('readystatechange', parsed, { once: true }),
      );
    }
    if (this.hasUpdated || mayStartNow(this)) this.performUpdate();
    else await inTurn(this, this.#firstUpdate);
  }

  /** Those that a page may set, and that are no attributes. */
  protected abstract get ownProperties(): readonly string[];

  /** Reads what has been given, if that has changed. */
  protected abstract readGiven(): unknown;

  /** What reading the property gives. */
  protected abstract valueInForce(name: string): unknown;

  /** An attribute, a property or a child has changed. */
  protected abstract pageChanged(): void;

  get #known(): readonly string[] {
    return (this.constructor as typeof TagElement).names.known;
  }

  /** In two steps, since either may take long on a slow phone. */
  get #firstUpdate(): (() => unknown)[] {
    return [
      () => this.renderRoot && this.readGiven(),
      () => this.renderRoot && this.performUpdate(),
    ];
  }

  #give(name: string, value: unknown): void {
    if (value === undefined || value === null) this.given.delete(name);
    else this.given.set(name, value);
    this.pageChanged();
  }
}

function isParsed(): boolean {
  return document.readyState !== 'loading';
}
