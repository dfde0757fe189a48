"""Writes a typed method or function for each C function, and the plan by which the runtime calls it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from choices import (
    CLASSES,
    DEFAULTS,
    FORMS,
    FUNCTIONS,
    MAY_FIND_NONE,
    NO_COUNTERPART,
    REUSED,
    TABLES,
    TEAMS,
    TOLERATED,
)
from description import Api, Function, Parameter
from spelling import Value, block, camel, doc, type_name, value

LISTS_ONLY = ("world_set_curve", "actors_get")
RETURNS = {
    "void": "nothing",
    "uint8_t": "boolean",
    "double": "number",
    "float": "number",
    "int32_t": "number",
}


@dataclass
class Argument:
    name: str
    type: str
    default: str = ""
    # Its type when the call is made for one row, if that differs.
    single: str = ""


@dataclass
class Call:
    function: Function
    steps: list[str] = field(default_factory=list)
    arguments: list[Argument] = field(default_factory=list)
    # Each result's name, its type, and its type for one row.
    results: list[tuple[str, str, str]] = field(default_factory=list)
    table: str = ""

    @property
    def name(self) -> str:
        return self.function.name.removeprefix("stk_")

    def take(self, it: Parameter, kind: str, single: str = "") -> str:
        """Adds an argument, and gives the words of the plan that name it."""
        default = DEFAULTS.get(f"{self.name}.{it.name}", DEFAULTS.get(it.name, ""))
        if it.nullable and it.role != "handle":
            kind, default = f"{kind} | null", "null"
        self.arguments.append(Argument(camel(it.name), kind, default, single))
        return f'{len(self.arguments) - 1}, "{camel(it.name)}"'


def value_of(api: Api, call: Call, it: Parameter) -> Value:
    if call.name == "world_hash" and it.type == "uint64_t":
        return Value("C.hash", "string", "string")
    one = value(api, it.type, "teams" if f"{call.name}.{it.name}" in TEAMS else it.holds)
    struct, form, *_ = FORMS.get(call.name, ("", ""))
    return replace(one, given=f"S.{form}") if it.type == struct else one


def listed(parts: list[str]) -> str:
    return ", ".join(parts)


def output(api: Api, call: Call, it: Parameter, has_rows: bool) -> str:
    if it.type in ("char", "uint8_t") and it.role == "list":
        kind, step = ("string", "textOut") if it.type == "char" else ("Uint8Array<ArrayBuffer>", "bytesOut")
        call.results.append((it.name, kind, kind))
        return f"P.{step}"
    one = value_of(api, call, it)
    if it.type == "StkBatch":
        call.results += [] if has_rows else [("batch", one.read, "boolean")]
        return "P.constant(0)" if has_rows else f"P.batch({one.codec})"
    if it.role == "one":
        call.results.append((camel(it.name), one.read, one.read))
        return f"P.out({one.codec})"
    step = f"P.list({one.codec})" if it.role == "list" else f"P.rowsOut({one.codec}, {it.length})"
    call.table = TABLES.get(it.type, "")
    many = f"T.{call.table}" if call.table else f"{one.read}[]"
    call.results.append((it.name, many, many if it.role == "list" else one.read))
    return step


def plan(api: Api, function: Function, is_method: bool) -> Call:
    call, named = Call(function), {it.name: it for it in function.parameters}
    has_rows = any(it.role == "array" and it.access == "write" for it in function.parameters)
    first = next((it for it in function.parameters if it.role == "array" and it.access == "read"), None)
    for index, it in enumerate(function.parameters):
        owners = [other for other in named.values() if it.name in (other.count, other.size, other.stride)]
        if it.role == "handle":
            own = is_method and index == 0
            step = (
                "P.own" if own else f'P.handle({call.take(it, type_name(it.type))}, "{type_name(it.type)}")'
            )
        elif it.role == "new_handle":
            call.results.append((it.name, "number", "number"))
            step = "P.out(C.u32)"
        elif it.role in ("error", "capacity", "needed"):
            step = f"P.{it.role}"
        elif it.role in ("size", "stride") and owners[0].role not in ("file", "blob"):
            step = f"P.constant({value_of(api, call, owners[0]).codec}.size)"
        elif it.role == "count" and all(owner.access == "write" for owner in owners):
            step = f"P.wanted({call.take(it, 'number')})"
        elif it.role in ("size", "count"):
            step = "P.length"
        elif it.role in ("file", "blob"):
            step = f"P.bytes({call.take(it, 'C.Bytes')})"
        # A flag that the library only raises starts lowered.
        elif it.access == "write" or (it.access == "update" and it.holds == "boolean"):
            step = output(api, call, it, has_rows)
        elif it.role == "text":
            step = f"P.text({call.take(it, 'string')})"
        elif it.role == "value":
            one = value_of(api, call, it)
            verb = "sought" if call.name in TOLERATED and one.codec == "C.id" else "value"
            step = f"P.{verb}({call.take(it, one.given)}, {one.codec})"
        elif it.role == "one":
            one = value_of(api, call, it)
            verb = "update" if it.access == "update" else "filter" if it.name == "filter" else "one"
            step = f"P.{verb}({call.take(it, one.given)}, {one.codec}{', true' if it.nullable else ''})"
        else:
            one = value_of(api, call, it)
            # A list that replaces another is no batch, and a table has no form for one row.
            is_of_batch = first is not None and it.count == first.count
            is_batch = is_of_batch and is_method and "_def" not in call.name and call.name not in LISTS_ONLY
            many = "Rows" if one.codec.startswith("L.") else "Ids" if one.codec == "C.id" else "ArrayLike"
            words = call.take(it, f"{many}<{one.given}>", one.given if is_batch else "")
            shares = (first not in (None, it) and is_of_batch) or (it.role == "strided" and index > 0)
            options = ["sameLength: true"] * shares + ["nullable: true"] * it.nullable
            step = f"P.rows({words}, {one.codec}{f', {{ {listed(options)} }}' if options else ''})"
        call.steps.append(step)
    if function.returns != "void" and "error" not in named:
        one = value(api, function.returns, function.holds)
        call.results.append(("result", one.read, one.read))
    return call


def declared(call: Call) -> str:
    function = call.function
    has_status = any(it.role == "error" for it in function.parameters)
    returns = "status" if has_status else RETURNS.get(function.returns, "unsigned")
    options = [f'returns: "{returns}"']
    options += [f"single: {index}" for index, argument in enumerate(call.arguments) if argument.single][:1]
    options += (
        [f"names: {[name for name, *_ in call.results]}".replace("'", '"')] if len(call.results) > 1 else []
    )
    arguments = f'"{function.name}", () => [{listed(call.steps)}], {{ {listed(options)} }}'
    return f"const {function.name} = /* @__PURE__ */ plan({arguments});"


def signature(call: Call, single: bool, defaults: bool, tolerant: bool) -> tuple[list[str], str]:
    parameters: list[str] = []
    is_last = True
    # A counter's actor is optional, and so comes last, though C has it first.
    ordered = sorted(call.arguments, key=lambda it: it.name == "actor" and bool(it.default))
    for argument in reversed(ordered):
        is_last = is_last and bool(argument.default)
        kind = argument.single if single and argument.single else argument.type
        kind = f"{argument.type} | {argument.single}" if defaults and argument.single else kind
        if is_last:
            parameters.append(
                f"{argument.name}: {kind} = {argument.default}" if defaults else f"{argument.name}?: {kind}"
            )
        else:
            parameters.append(f"{argument.name}: {kind}")
    parameters.reverse()
    kinds = [(name, one if single else many) for name, many, one in call.results]
    if call.table and kinds[0][1].startswith("T."):
        fresh = (
            f"(this.#{camel(call.name)} ??= new T.{call.table}())"
            if call.name in REUSED
            else f"new T.{call.table}()"
        )
        parameters.append(f"into: T.{call.table} = {fresh}" if defaults else f"into?: T.{call.table}")
    result = "void" if not kinds else kinds[0][1]
    if len(kinds) > 1:
        result = f"{{ {'; '.join(f'{name}: {kind}' for name, kind in kinds)} }}"
    return parameters, result + (" | undefined" if tolerant else "")


def definition(call: Call, opening: str, target: str, tolerated: str = "") -> list[str]:
    """A method or a function. One that takes a batch has an overload for one row."""
    arguments = ", ".join(argument.name for argument in call.arguments)
    extra = [f"K.Status.{tolerated}"] if tolerated else []
    extra = ["into" if call.table else "undefined", *extra] if call.table or extra else []
    invoke = f"{call.function.name}.call({', '.join([target, f'[{arguments}]', *extra])})"
    takes_null = any(argument.default == "null" for argument in call.arguments)
    absence = " If there is none, it gives undefined." if tolerated else ""
    about = doc(call.function.doc + absence, takes_null)
    lines: list[str] = []
    parameters, result = signature(call, False, True, bool(tolerated) or call.name in MAY_FIND_NONE)
    invoke = f"({invoke} || undefined)" if call.name in MAY_FIND_NONE else invoke
    if any(argument.single for argument in call.arguments):
        # An engine's vector may have a length, and would then pass for columns.
        is_vector = any(argument.single == "S.Vec2" for argument in call.arguments)
        for single in (is_vector, not is_vector):
            shown, returned = signature(call, single, False, False)
            lines += [*about, f"{opening}({', '.join(shown)}): {returned};"]
        return [*lines, f"{opening}({', '.join(parameters)}): unknown {{ return {invoke}; }}"]
    body = f"{invoke};" if result == "void" else f"return {invoke} as {result};"
    return [*about, f"{opening}({', '.join(parameters)}): {result} {{ {body} }}"]


def exported(api: Api) -> dict[str, str]:
    """The functions that need no handle and no more code, with their names."""
    maths = [it.name.removeprefix("stk_") for it in api.functions.values() if it.section == "UTILITIES"]
    pure = [
        name for name in maths if all(it.role == "value" for it in api.functions[f"stk_{name}"].parameters)
    ]
    return {**{name: camel(name) for name in pure}, **FUNCTIONS}


def internal(api: Api) -> list[str]:
    """The functions that the code in src must call."""
    placed = (
        {name for _, methods in CLASSES.values() for name in methods}
        | set(exported(api))
        | set(NO_COUNTERPART)
    )
    placed |= {it.init.removeprefix("stk_") for it in api.structs.values()}
    placed |= {it.destroy.removeprefix("stk_") for it in api.handles.values()}
    return [name for name in (name.removeprefix("stk_") for name in api.functions) if name not in placed]


def methods(api: Api) -> Iterator[list[str]]:
    for name, (about, named) in CLASSES.items():
        calls = {method: plan(api, api.functions[f"stk_{c_name}"], True) for c_name, method in named.items()}
        lines = [
            f"#{camel(it.name)}: T.{it.table} | undefined;" for it in calls.values() if it.name in REUSED
        ]
        for method, call in calls.items():
            status, other = TOLERATED.get(call.name, ("", ""))
            lines += ["", *definition(call, method, "this.handle", "" if other else status)]
            lines += ["", *definition(call, other, "this.handle", status)] if other else []
        yield [declared(call) for call in calls.values()]
        yield [*doc(about), *block(f"export class {name} extends Bound", lines)]


def functions(api: Api, names: dict[str, str]) -> Iterator[list[str]]:
    for c_name, name in names.items():
        function = api.functions[f"stk_{c_name}"]
        if function.returns != "void" and all(
            it.type == "double" and it.role == "value" for it in function.parameters
        ):
            # These can't fail, and are called often enough to go straight to the library.
            given = [camel(it.name) for it in function.parameters]
            kind, ending = {"uint8_t": ("boolean", " !== 0"), "uint32_t": ("number", " >>> 0")}.get(
                function.returns, ("number", "")
            )
            body = f"return usable().exports.{function.name}({', '.join(given)}){ending};"
            yield [
                *doc(function.doc),
                f"export function {name}({', '.join(f'{it}: number' for it in given)}): {kind} {{ {body} }}",
            ]
        else:
            call = plan(api, function, False)
            yield [declared(call), *definition(call, f"export function {name}", "undefined")]


def exports(api: Api) -> Iterator[list[str]]:
    def kind(it: Parameter) -> str:
        is_wide = it.type == "uint64_t" or (it.type in api.structs and api.structs[it.type].size == 8)
        return "bigint" if is_wide and not it.pointers else "number"

    lines = ["memory: WebAssembly.Memory;"]
    for it in api.functions.values():
        parameters = ", ".join(f"{parameter.name}: {kind(parameter)}" for parameter in it.parameters)
        lines.append(f"{it.name}({parameters}): {'void' if it.returns == 'void' else 'number'};")
    yield ["/** What stockade.wasm exports. */", *block("export interface Exports", lines)]
