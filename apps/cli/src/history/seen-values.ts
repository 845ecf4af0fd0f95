/** More values than this are folded into their folders. */
const MAX_PATTERNS = 8;
const MAX_DEPTH = 32;
/** The longest pattern that a rule may hold. */
const MAX_LENGTH = 500;

/** A few patterns that cover every value that a fact has had: the values themselves, or the deepest folders that do. */
export class SeenValues {
  #patterns = new Set<string>();
  /** How many leading parts of a value are kept. At 0, nothing narrower than `*` covers them all. */
  #depth = MAX_DEPTH;

  /** No condition can permit a fact that is unknown or has no value, so one such call ends the narrowing. */
  add(values: readonly string[] | null | undefined): void {
    if (!values?.length || values.some((value) => value === "" || value.length > MAX_LENGTH)) this.#depth = 0;
    for (const value of values ?? []) {
      if (this.#depth === 0) return;
      this.#patterns.add(this.#fold(value));
      while (this.#patterns.size > MAX_PATTERNS && --this.#depth > 0)
        this.#patterns = new Set([...this.#patterns].map((pattern) => this.#fold(pattern)));
    }
  }

  get patterns(): string[] | undefined {
    return this.#depth > 0 ? [...this.#patterns].sort() : undefined;
  }

  #fold(value: string): string {
    const parts = value.split("/");
    return parts.length > this.#depth ? `${parts.slice(0, this.#depth).join("/")}/*` : value;
  }
}
