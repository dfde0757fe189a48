// Prints the facts of a module's types, and the values of its constants. Usage: node declarations.js DECLARATIONS MODULE

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  API,
  type Signature,
  SignatureKind,
  type Symbol,
  SymbolFlags,
  type Type,
  TypeFormatFlags,
} from "typescript/sync";

/** What a program gives may be widened, so each type that it takes is a fact. What it gets must stay as it is. */
type Role = "takes" | "gives";

const [declarations, module] = process.argv.slice(2).map((path) => resolve(path)) as [string, string];
const values: Record<string, unknown> = await import(pathToFileURL(module).href);
const api = new API({ cwd: process.cwd() });
const { options } = api.parseCommandLine(["--strict", "--target", "es2022", "--module", "nodenext"]);
const project = api.createSnapshot({ createPrograms: [{ rootFiles: [declarations], compilerOptions: options }] });
const { checker, program } = project.getProjects()[0]!;

const facts = new Set<string>();
/** The exported interfaces, and the roles in which each has been listed. */
const records = new Map<string, { type: Type; roles: Set<Role> }>();

const spell = (type: Type): string => checker.typeToString(type, undefined, TypeFormatFlags.NoTruncation);
const alternatives = (type: Type): readonly Type[] => (type.isUnionType() ? type.getTypes() : [type]);
const isOptional = (symbol: Symbol): boolean => Boolean(symbol.flags & SymbolFlags.Optional);
/** The compiler numbers the keys that are symbols. */
const keyOf = (symbol: Symbol): string => symbol.name.replace(/^__@(\w+)@\d+$/, "[Symbol.$1]");

/** Spells a type, and lists the records that it names. An object with no name is listed under `path`, so it may grow. */
function mention(path: string, type: Type, role: Role): string {
  const text = spell(type);
  if (text.startsWith("{") && type.isObjectType()) {
    listRecord(path, type, role);
    return "an object";
  }
  for (const name of text.match(/\w+/g) ?? []) reach(name, role);
  return text;
}

function reach(name: string, role: Role): void {
  const record = records.get(name);
  if (!record || record.roles.has(role)) return;
  record.roles.add(role);
  listRecord(name, record.type, role);
}

function result(path: string, type: Type): string {
  const each = alternatives(type).map((one) => mention(path, one, "gives"));
  return each.sort().join(" | ").replace("false | true", "boolean");
}

function listValue(path: string, type: Type, role: Role): void {
  if (role === "gives") facts.add(`${path} gives ${result(path, type)}`);
  else for (const one of alternatives(type)) facts.add(`${path} takes ${mention(path, one, role)}`);
}

/** Overloads are told apart by their results. */
function listCall(path: string, signature: Signature): void {
  const call = `${path}() for ${result(`${path}()`, signature.getReturnType())}`;
  const parameters = signature.getParameters();
  const needed = parameters.filter((it) => !checker.isOptionalParameter(it.valueDeclaration!.resolve() as never));
  facts.add(`${call} needs arguments <= ${needed.length}`);
  for (const [index, parameter] of parameters.entries())
    listValue(`${call}: argument ${index + 1}`, checker.getTypeOfSymbol(parameter), "takes");
  for (const parameter of signature.getTypeParameters()) {
    const bound = checker.getConstraintOfTypeParameter(parameter);
    listValue(`${call}: ${spell(parameter)}`, bound ?? checker.getUnknownType(), "takes");
  }
}

function listRecord(name: string, type: Type, role: Role): void {
  const members = checker.getPropertiesOfType(type).filter((member) => member.name !== "prototype");
  for (const signature of checker.getSignaturesOfType(type, SignatureKind.Call)) listCall(name, signature);
  for (const member of members.filter((it) => !it.name.includes("#"))) {
    const [path, its] = [`${name}.${keyOf(member)}`, checker.getTypeOfSymbol(member)];
    if (member.flags & SymbolFlags.Method) {
      listRecord(path, its, "gives");
    } else {
      listValue(path, its, role);
      if (!checker.isReadonlySymbol(member)) facts.add(`${path} can be set`);
    }
  }
  const required = members.filter((member) => !isOptional(member)).map(keyOf);
  if (role === "takes") facts.add(`${name} requires only ${required.sort().join(", ") || "itself"}`);
}

function listAlias(name: string, type: Type): void {
  if (type.isUnionType()) return listValue(name, type, "takes");
  const format = TypeFormatFlags.NoTruncation | TypeFormatFlags.InTypeAlias;
  facts.add(`${name} is ${checker.typeToString(type, undefined, format)}`);
}

function listConstant(name: string, value: unknown): void {
  if (typeof value === "number") facts.add(`constant ${name} = ${value}`);
  else if (typeof value === "object")
    for (const [key, each] of Object.entries(value!)) listConstant(`${name}.${key}`, each);
}

const problems = program.getSemanticDiagnostics();
if (problems.length > 0) throw new Error(`The declarations do not compile: ${JSON.stringify(problems)}`);

const exported = checker
  .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(declarations)!)!)
  .map((it): [string, Symbol] => [it.name, it.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(it) : it]);
for (const [name, symbol] of exported)
  if (symbol.flags & SymbolFlags.Interface)
    records.set(name, { type: checker.getDeclaredTypeOfSymbol(symbol), roles: new Set() });

for (const [name, symbol] of exported) {
  if (symbol.flags & SymbolFlags.Type) facts.add(`type ${name}`);
  if (symbol.flags & SymbolFlags.TypeAlias) listAlias(name, checker.getDeclaredTypeOfSymbol(symbol));
  if (symbol.flags & SymbolFlags.Class) listRecord(name, checker.getDeclaredTypeOfSymbol(symbol), "gives");
  if (!(name in values)) continue;
  const type = checker.getTypeOfSymbol(symbol);
  facts.add(`value ${name}`);
  listConstant(name, values[name]);
  for (const signature of checker.getSignaturesOfType(type, SignatureKind.Construct))
    listCall(`new ${name}`, signature);
  if (type.isObjectType()) listRecord(symbol.flags & SymbolFlags.Class ? `static ${name}` : name, type, "gives");
  else listValue(name, type, "gives");
}
// One that no call names can only be made by a program.
for (const [name, { roles }] of records) if (roles.size === 0) reach(name, "takes");

api.close();
console.log([...facts].join("\n"));
