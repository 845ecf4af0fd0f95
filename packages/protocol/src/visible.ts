/** Controls, format characters, line separators, odd spaces and whatever else draws nothing; but not tab or newline. */
const INVISIBLE = /(?![\t\n ])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Spells out each character that a reader could not see, so that text cannot hide or reorder itself, or steer a terminal. */
export function makeVisible(text: string): string {
  return text.replace(INVISIBLE, (char) =>
    char === "\r" ? "␍" : `⟨U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}⟩`,
  );
}
