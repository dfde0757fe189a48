// Reads the parts of api/api.json that the generator uses. api/README.md explains each key.

using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Stockade.Tools;

internal enum Role
{
    Value,
    Handle,
    NewHandle,
    Error,
    Text,
    One,
    Array,
    List,
    Strided,
    File,
    Blob,
    Count,
    Capacity,
    Needed,
    Size,
    Stride,
}

internal enum Access
{
    None,
    Read,
    Write,
    Update,
    Destroy,
}

internal sealed record Constant(string Name, string Type, JsonElement Value, string Doc, string? Group);

internal sealed record Member(string Name, string Short, long Value, string Doc);

internal sealed record Enumeration(string Name, string Doc, bool Flags, List<Member> Members);

internal sealed record Handle(string Name, string Destroy);

internal sealed record Field(string Name, string Type, int Length, string? Role, string? Mask, string? Holds, string? Doc);

internal sealed record Structure(string Name, string Doc, bool Id, List<Field> Fields);

internal sealed record Parameter(
    string Name, string Type, Role Role, int Pointers, Access Access, bool Nullable, int Length, string? Count, string? Size);

internal sealed record Function(string Name, string Returns, string Doc, string? Holds, bool Varies, List<Parameter> Parameters);

internal sealed record Api(
    List<Constant> Constants, List<Enumeration> Enums, List<Handle> Handles, List<Structure> Structs, List<Function> Functions)
{
    private static readonly JsonSerializerOptions Options = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        Converters = { new JsonStringEnumConverter(JsonNamingPolicy.SnakeCaseLower) },
    };

    public static Api Read(string path) =>
        JsonSerializer.Deserialize<Api>(File.ReadAllText(path), Options) ?? throw new InvalidDataException($"{path} is empty.");

    public IEnumerable<Constant> Group(string name) => Constants.Where(constant => constant.Group == name);
}
