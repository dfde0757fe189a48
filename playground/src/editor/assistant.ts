// Completion and hover, from the content schema and the file's own names.

import { type Completion, type CompletionContext, type CompletionResult, snippet } from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import type { Tooltip } from "@codemirror/view";
import { getLocation } from "jsonc-parser";
import schemaText from "stockade/content.schema.json?raw";
import { type ASTNode, type CompletionItem, TextDocument, getLanguageService } from "vscode-json-languageservice";
import { make } from "../dom";

const schema = JSON.parse(schemaText);

// Whatever a file's `$schema` names, it gets this one, and nothing is fetched.
const service = getLanguageService({ schemaRequestService: async () => schemaText });
service.configure({ allowComments: true, schemas: [{ uri: "stockade:content", fileMatch: ["*"], schema }] });

function read(state: EditorState) {
  const text = TextDocument.create("file:///content.json", "jsonc", 0, state.doc.toString());
  return { text, tree: service.parseJSONDocument(text) };
}

const membersOf = (node: ASTNode | undefined) => (node?.type === "object" ? node.properties : []);

function fromSchema({ label, filterText, insertText = label, documentation }: CompletionItem): Completion {
  // CodeMirror writes a snippet's stops as ${1}, and escapes nothing but braces. The cursor ends at the last stop.
  const template = insertText.replace(/\$(\d+)/g, "$${$1}").replace(/\\([$\\])/g, "$1");
  const info = typeof documentation === "string" ? documentation : documentation?.value;
  return { label: (filterText ?? label).replaceAll('"', ""), info, apply: snippet(`${template}\${0}`) };
}

const isTemplate = (node: ASTNode | undefined) =>
  membersOf(node).some(({ keyNode, valueNode }) => keyNode.value === "template" && valueNode?.value === true);

const named = (label: string, detail: string): Completion => ({ label, detail, apply: JSON.stringify(label) });

/** What a value of "extends" may name: the others of its section, or the other states of its actor. */
function parentsFor(value: ASTNode): Completion[] | undefined {
  const key = (value.parent?.type === "array" ? value.parent : value).parent;
  const heir = key?.parent?.parent;
  if (key?.type !== "property" || key.keyNode.value !== "extends" || key.keyNode === value || !heir) return undefined;
  return membersOf(heir.parent)
    .filter((member) => member !== heir)
    .map(({ keyNode, valueNode }) => named(keyNode.value, isTemplate(valueNode) ? "template" : ""));
}

/** The definitions in the file, for a value that the schema has no words for. A template defines nothing. */
function namesIn(root: ASTNode | undefined): Completion[] {
  return membersOf(root)
    .filter(({ keyNode }) => schema.properties[keyNode.value]?.propertyNames)
    .flatMap(({ keyNode: section, valueNode }) =>
      membersOf(valueNode)
        .filter((member) => !isTemplate(member.valueNode))
        .map(({ keyNode }) => named(keyNode.value, section.value)),
    );
}

export async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  const { text, tree } = read(state);
  const node = tree.getNodeFromOffset(pos - 1);
  const isOpen = node?.type === "string" && /^"(\\.|[^"\\])*$/.test(state.sliceDoc(node.offset, pos));
  const quoted = isOpen ? node : undefined;
  const word = /\w*$/.exec(state.sliceDoc(state.doc.lineAt(pos).from, pos))![0];
  if (!explicit && !quoted && !/^[a-z]/.test(word)) return null;

  const items = (await service.doComplete(text, text.positionAt(pos), tree))?.items ?? [];
  let options = items.filter(({ label }) => !/^(null|\[\]|\{\})$/.test(label)).map(fromSchema);
  const { isAtPropertyKey, path } = getLocation(text.getText(), pos);
  if (quoted && !isAtPropertyKey && options.length === 0 && !path.includes("rows")) options = namesIn(tree.root);
  options = (quoted && parentsFor(quoted)) ?? options;

  // What is typed is matched without its quotes, and replaced with them. The closing one may not be there yet.
  const replacing = ({ apply, ...option }: Completion): Completion => ({
    ...option,
    apply(view, picked, start, end) {
      const rest = view.state.sliceDoc(end, view.state.doc.lineAt(end).to);
      const [from, to] = quoted ? [start - 1, end + /^([^",:}\]]*"|\w*)/.exec(rest)![0].length] : [start, end];
      if (typeof apply === "function") apply(view, picked, from, to);
      else view.dispatch({ changes: { from, to, insert: apply }, selection: { anchor: from + apply!.length } });
    },
  });
  return { from: quoted ? quoted.offset + 1 : pos - word.length, options: options.map(replacing), validFor: /^\w*$/ };
}

export async function explain(state: EditorState, at: number): Promise<Tooltip | null> {
  const { text, tree } = read(state);
  const hover = await service.doHover(text, text.positionAt(at), tree);
  // It comes as Markdown, which is plain text with its punctuation escaped.
  const words = [hover?.contents ?? []].flat().join("\n").replace(/\\(.)/g, "$1").replaceAll("&nbsp;", " ");
  if (!hover?.range || !words) return null;
  const dom = Object.assign(make("div", words), { className: "cm-meaning" });
  return { pos: text.offsetAt(hover.range.start), end: text.offsetAt(hover.range.end), create: () => ({ dom }) };
}
