import { Document, visit } from "yaml";
import { escapeInvisible } from "../output.ts";

/** YAML as a person would write it, which reads back to the same value and is safe to print. */
export function toYaml(value: object): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.length <= 4 && list.toJSON().every((item) => typeof item === "string");
    },
    Scalar(_, scalar) {
      if (typeof scalar.value === "string" && /[^ -~]/.test(scalar.value)) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return escapeInvisible(document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false }));
}
