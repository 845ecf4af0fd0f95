/** A leaf has a name and a value. A branch has a child for each character that names have at `position`. */
interface Node<T> {
  name: string;
  value: T | undefined;
  position: number;
  children: (Node<T> | undefined)[] | undefined;
}

/**
 * Values by name. A `Map` hashes every string that it has not met before, and for the agent and the tool of a request
 * that costs more than deciding it. This reads only the few characters at which its names differ, then compares once.
 * No position is read twice, so a lookup is at worst linear in the length of a stored name.
 */
export class NameIndex<T> {
  readonly #root: Node<T> = { name: "", value: undefined, position: 0, children: [] };

  get(name: string): T | undefined {
    let node: Node<T> | undefined = this.#root;
    while (node !== undefined && node.children !== undefined) node = node.children[slot(name, node.position)];
    return node !== undefined && node.name === name ? node.value : undefined;
  }

  set(name: string, value: T): void {
    let node = this.#root;
    while (node.children) {
      const at = slot(name, node.position);
      node = node.children[at] ??= { name, value, position: 0, children: undefined };
    }
    if (node.name === name) {
      node.value = value;
      return;
    }
    // Another name got here first, so its leaf becomes a branch at a position where the two differ.
    const other = { ...node };
    while (slot(name, node.position) === slot(other.name, node.position)) node.position++;
    node.children = [];
    node.children[slot(other.name, node.position)] = other;
    node.children[slot(name, node.position)] = { name, value, position: 0, children: undefined };
  }
}

function slot(name: string, position: number): number {
  return position < name.length ? name.charCodeAt(position) + 1 : 0;
}
