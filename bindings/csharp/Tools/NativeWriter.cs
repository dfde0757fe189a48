// Generates the raw calls, the handles, and the two public families that are wholly regular.

using System;
using System.Linq;

namespace Stockade.Tools;

internal sealed class NativeWriter(Api api)
{
    public string RawCalls() => Source.File("Stockade.Interop", source =>
    {
        new TypeWriter(api).WriteStruct(source, api.Structs.Single(s => s.Name == "StkError"), "public");
        source.Doc("The C functions as they are, with no check of the version, for Burst and other unsafe code.");
        source.Block("public static unsafe partial class Native", () =>
        {
            foreach (Constant constant in api.Constants.Where(c => c.Group != "limit"))
            {
                string type = TypeWriter.TypeOf(constant);
                source.Doc(constant.Doc, keepNames: true);
                source.Lines($"public const {type} {constant.Name} = {constant.Value}{(type == "float" ? "f" : "")};");
            }

            foreach (Function function in api.Functions)
            {
                var parameters = function.Parameters.Select(p => $"{RawType(p)} {Names.Camel(p.Name)}");
                source.Doc(function.Doc, keepNames: true);
                source.Lines(
                    "[DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]",
                    $"public static extern {Names.Type(function.Returns)} {function.Name}({string.Join(", ", parameters)});");
            }
        });

        foreach ((string handle, string destroy) in api.Handles.Select(h => (Names.Type(h.Name), h.Destroy)))
        {
            source.Gap();
            source.Block($"internal sealed unsafe class {handle}Handle : NativeHandle", () => source.Lines(
                $"internal {handle}Handle(IntPtr pointer) : base(pointer, \"{handle}\") {{ }}",
                "",
                $"protected override bool ReleaseHandle() => Native.{destroy}(handle, null) == Native.STK_OK;"));
        }
    });

    public string Families() => Source.File("Stockade", source =>
    {
        source.Block("public static partial class StockadeMath", () =>
        {
            foreach (Function function in api.Functions.Where(IsPureMaths))
            {
                string[] names = [.. function.Parameters.Select(p => Names.Camel(p.Name))];
                (string type, string test) = function.Returns == "double" ? ("double", "") : ("bool", " != 0");
                source.Doc(type == "bool" ? function.Doc.Replace("1 if ", "Whether ").Replace(", else 0.", ".") : function.Doc);
                source.Lines($"public static {type} {Names.Method(function)}({string.Join(", ", names.Select(n => "double " + n))}) "
                    + $"=> Calls.{Names.Method(function)}({string.Join(", ", names)}){test};");
            }
        });
        source.Gap();
        source.Block("public sealed unsafe partial class Definitions", () =>
        {
            foreach (Function define in api.Functions.Where(f => f.Name.EndsWith("_define", StringComparison.Ordinal)))
            {
                if (define.Parameters.Any(p => p is { Role: Role.One, Access: Access.Read }))
                {
                    WriteDefinition(source, Names.Method(define)[..^"Define".Length], define.Doc.Replace(" `id` may be null.", ""));
                }
            }
        });
    });

    private static string RawType(Parameter parameter) => parameter.Role is Role.Handle or Role.NewHandle
        ? "IntPtr" + new string('*', parameter.Pointers - 1)
        : Names.Type(parameter.Type) + new string('*', parameter.Pointers);

    private static bool IsPureMaths(Function function) =>
        function is { Varies: false } and ({ Returns: "double" } or { Holds: "boolean" })
        && function.Parameters.All(p => p is { Type: "double", Role: Role.Value });

    private static void WriteDefinition(Source source, string kind, string doc)
    {
        source.Doc($"The default `Stk{kind}Def` at this world's length scale, to change and then define.");
        source.Lines($"public {kind}Def New{kind}() => Calls.{kind}DefInit(_world);");
        source.Doc(doc);
        source.Lines($"public DefId Define(string name, {kind}Def def) => Calls.{kind}Define(_world, name, &def);");
        source.Doc($"Reads the `Stk{kind}Def` that an id names.");
        source.Lines($"public {kind}Def Get{kind}(DefId id) => Calls.{kind}DefGet(_world, id);");
    }
}
