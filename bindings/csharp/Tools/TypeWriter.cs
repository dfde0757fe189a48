// Generates the enums, ids and structs, and the C program that reports how C lays the same structs out.

using System.Collections.Generic;
using System.Linq;

namespace Stockade.Tools;

internal sealed class TypeWriter(Api api)
{
    private static readonly Member NoFlags = new("", "NONE", 0, "None of these.");

    public string Enums() => Source.File("Stockade", source =>
    {
        WriteEnum(source, "Status : int", "What a call of the library gave.", Members("status", "STK_ERROR_"));
        WriteEnum(source, "PickMode : uint", "How several picks from a pool treat repeats.", Members("pick_mode", "STK_PICK_"));
        foreach ((string name, string doc, bool isFlags, List<Member> members) in api.Enums)
        {
            WriteEnum(source, $"{Names.Type(name)} : uint", doc, isFlags ? members.Prepend(NoFlags) : members, isFlags);
        }

        source.Doc("The limits that the library enforces.");
        source.Block("public static class Limits", () =>
        {
            foreach (Constant limit in api.Constants.Where(c => c.Group == "limit" || c.Name == "STK_UNLIMITED"))
            {
                source.Doc(limit.Doc);
                source.Lines($"public const {TypeOf(limit)} {Names.Pascal(limit.Name[4..])} = {limit.Value};");
            }
        });
    });

    public string Structs() => Source.File("Stockade", source =>
    {
        foreach (Structure structure in api.Structs.Where(structure => structure.Name != "StkError"))
        {
            WriteStruct(source, structure, "public");
        }
    });

    /// <summary>A C program that prints <c>Type size</c> and <c>Type.member offset size</c>, under the C# names.</summary>
    public string LayoutProbe()
    {
        var lines = api.Structs.SelectMany(s => s.Fields
            .Select(f => $"  printf(\"{Names.Type(s.Name)}.{Storage(f)} %zu %zu\\n\", offsetof({s.Name}, {f.Name}), "
                + $"sizeof((({s.Name} *)0)->{f.Name}));\n")
            .Prepend($"  printf(\"{Names.Type(s.Name)} %zu\\n\", sizeof({s.Name}));\n"));
        return "#include <stddef.h>\n#include <stdio.h>\n#include <stockade.h>\n"
            + $"int main(void) {{\n{string.Concat(lines)}  return 0;\n}}\n";
    }

    public static string TypeOf(Constant constant) =>
        constant.Type == "float" ? "float" : constant.Value.TryGetInt32(out _) ? "int" : "uint";

    public void WriteStruct(Source source, Structure structure, string access)
    {
        string name = Names.Type(structure.Name);
        source.Doc(structure.Doc);
        source.Lines("[StructLayout(LayoutKind.Sequential)]");
        if (structure.Id)
        {
            WriteId(source, name, Names.Type(structure.Fields[0].Type));
            return;
        }

        string modifier = structure.Fields.Any(field => field.Length > 0) ? " unsafe" : "";
        source.Block($"{access}{modifier} partial struct {name}", () => structure.Fields.ForEach(field =>
        {
            string type = FieldType(field), member = Storage(field), property = Names.Pascal(field.Name);
            string doc = field.Doc ?? $"Its {field.Name}.";
            source.Doc(doc + (Bit(field) is { } named ? $" Setting it adds `{named}` to `fields`." : ""));
            if (Bit(field) is { } bit)
            {
                source.Lines(
                    $"public {type} {property} {{ readonly get => {member}; set {{ {member} = value; Fields |= Fields.{Names.Pascal(bit)}; }} }}",
                    $"private {type} {member};");
            }
            else if (IsYesOrNo(field))
            {
                source.Lines($"public readonly bool {property} => {member} != 0;", $"internal uint {member};");
            }
            else
            {
                source.Lines(field.Length > 0 ? $"internal fixed {type} {member}[{field.Length}];"
                    : $"{(IsHidden(field) ? "internal" : "public")} {type} {member};");
            }
        }));
    }

    private static void WriteId(Source source, string name, string bits) =>
        source.Block($"public readonly partial struct {name} : IEquatable<{name}>", () =>
        {
            (string Doc, string Code)[] members =
            [
                ("Its opaque value, for storing or sending it.", $"public readonly {bits} Bits;"),
                ("Wraps the `bits` of an id of this kind.", $"public {name}({bits} bits) => Bits = bits;"),
                ("Whether it names nothing.", "public bool IsNull => Bits == 0;"),
                ("Whether two ids are the same.", $"public static bool operator ==({name} a, {name} b) => a.Bits == b.Bits;"),
                ("Whether two ids differ.", $"public static bool operator !=({name} a, {name} b) => a.Bits != b.Bits;"),
            ];
            foreach ((string doc, string code) in members)
            {
                source.Doc(doc);
                source.Lines(code);
            }

            string[] overrides =
            [
                $"public bool Equals({name} other) => Bits == other.Bits;",
                $"public override bool Equals(object? obj) => obj is {name} other && Equals(other);",
                "public override int GetHashCode() => Bits.GetHashCode();",
                $"public override string ToString() => FormattableString.Invariant($\"{name}({{Bits:x}})\");",
            ];
            foreach (string code in overrides)
            {
                source.Lines("", "/// <inheritdoc/>", code);
            }
        });

    private static void WriteEnum(Source source, string name, string doc, IEnumerable<Member> members, bool isFlags = false)
    {
        source.Doc(doc);
        source.Block($"{(isFlags ? "[Flags] " : "")}public enum {name}", () =>
        {
            foreach (Member member in members)
            {
                source.Doc(member.Doc);
                source.Lines($"{Names.Pascal(member.Short)} = {member.Value},");
            }
        });
    }

    private static bool IsYesOrNo(Field field) => field.Holds == "boolean";

    private static bool IsHidden(Field field) => field.Role is "size" or "reserved";

    /// <summary>A <c>uint32_t</c> that holds nothing else is a count, and so an <c>int</c>.</summary>
    private static string FieldType(Field field) => field switch
    {
        { Holds: "teams", Length: 0 } => "TeamSet",
        { Holds: "events" } => "EventSet",
        { Type: "uint32_t", Holds: null } when !IsHidden(field) => "int",
        _ => Names.Type(field.Type),
    };

    private static string Storage(Field field) =>
        field.Mask != null || IsYesOrNo(field) ? "_" + Names.Camel(field.Name) : Names.Pascal(field.Name);

    private IEnumerable<Member> Members(string group, string prefix) =>
        api.Group(group).Select(c => new Member(c.Name, c.Name.Replace(prefix, "").Replace("STK_", ""), c.Value.GetInt64(), c.Doc));

    /// <summary>The bit of <c>fields</c> that says that an optional field is present, or null for other fields.</summary>
    private string? Bit(Field field) =>
        api.Enums.SelectMany(e => e.Members).FirstOrDefault(member => member.Name == field.Mask)?.Short.ToLowerInvariant();
}
