// How C names, types and comments are spelt in C#.

using System.Collections.Generic;
using System.Linq;
using System.Security;
using System.Text.RegularExpressions;

namespace Stockade.Tools;

internal static class Names
{
    private static readonly Dictionary<string, string> Types = new()
    {
        ["void"] = "void",
        ["char"] = "byte",
        ["uint8_t"] = "byte",
        ["int32_t"] = "int",
        ["uint32_t"] = "uint",
        ["int64_t"] = "long",
        ["uint64_t"] = "ulong",
        ["float"] = "float",
        ["double"] = "double",
        ["StkError"] = "NativeError",

        // UnityEngine and System already have these names, and a game imports all three namespaces.
        ["StkBounds"] = "Aabb",
        ["StkEvent"] = "WorldEvent",
        ["StkGroup"] = "SpawnGroup",
        ["StkLayoutKind"] = "PatternLayout",
        ["StkTerrain"] = "TerrainItem",
        ["StkTile"] = "TileInfo",
    };

    public static string Type(string name) => Types.GetValueOrDefault(name) ?? name["Stk".Length..];

    public static string Pascal(string name) =>
        string.Concat(name.Split('_').Where(word => word != "")
            .Select(word => char.ToUpperInvariant(word[0]) + word[1..].ToLowerInvariant()));

    public static string Camel(string name)
    {
        string pascal = Pascal(name);
        string camel = char.ToLowerInvariant(pascal[0]) + pascal[1..];
        return camel is "out" or "base" or "object" or "event" or "in" ? "@" + camel : camel;
    }

    public static string Method(Function function) => Pascal(function.Name["stk_".Length..]);

    /// <summary>A doc comment, with the names in backticks respelt unless <paramref name="keepNames"/>.</summary>
    public static string Summary(string doc, bool keepNames = false)
    {
        string text = Regex.Replace(
            SecurityElement.Escape(doc).Replace("&apos;", "'").Replace("&quot;", "\""),
            "`([^`]+)`",
            match => $"<c>{(keepNames ? match.Groups[1].Value : Respell(match.Groups[1].Value))}</c>");
        return $"/// <summary>{text}</summary>";
    }

    private static string Respell(string code) => code switch
    {
        ['S', 't', 'k', ..] => Type(code),
        _ when Regex.IsMatch(code, @"^\w+$") => Pascal(Regex.Replace(code, "^(stk|STK)_", "")),
        _ => code,
    };
}
