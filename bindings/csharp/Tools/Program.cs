// The binding's generator and its checks. scripts/csharp.sh builds it and runs it in the checkout's root.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Stockade.Tools;

internal static class Program
{
    private const string Package = "bindings/csharp/dev.stockade.unity";
    private const string Core = Package + "/Runtime/Core";

    private static Api Api => Api.Read("api/api.json");

    private static int Main(string[] arguments)
    {
        try
        {
            string[] problems = [.. Run(arguments)];
            Array.ForEach(problems, Console.Error.WriteLine);
            return problems.Length == 0 ? 0 : 1;
        }
        catch (Exception error) when (error is IOException or InvalidDataException)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }

    private static IEnumerable<string> Run(string[] arguments)
    {
        switch (arguments)
        {
            case ["generate"]:
                Generated().ForEach(file => File.WriteAllText(file.Path, file.Text));
                new UnityPackage(Package).WriteMissingMetas();
                return [];
            case ["check-generated"]:
                return Generated().Where(file => !File.Exists(file.Path) || File.ReadAllText(file.Path) != file.Text)
                    .Select(file => $"{file.Path} is stale. Run `make csharp-generate`.");
            case ["check-coverage", var exports]:
                return Coverage.Problems(Core, File.ReadLines(exports));
            case ["check-package", var folder]:
                return new UnityPackage(folder).Problems();
            case ["assemble", var folder, .. var libraries]:
                new UnityPackage(Package).Assemble(folder, libraries);
                return new UnityPackage(folder).Problems();
            case ["targets"]:
                Console.WriteLine(string.Join(' ', Plugin.All.Select(plugin => plugin.Target)));
                return [];
            case ["layout-probe"]:
                Console.Write(new TypeWriter(Api).LayoutProbe());
                return [];
            case ["surface", .. var assemblies]:
                Console.WriteLine(string.Join('\n', Surface.Facts(assemblies)));
                return [];
            case ["extract-samples", var page, var folder]:
                ExtractSamples(page, folder);
                return [];
            default:
                return ["Unknown command. Tools/Program.cs lists them."];
        }
    }

    private static List<(string Path, string Text)> Generated()
    {
        Api api = Api;
        return
        [
            ($"{Core}/Generated/Enums.cs", new TypeWriter(api).Enums()),
            ($"{Core}/Generated/Structs.cs", new TypeWriter(api).Structs()),
            ($"{Core}/Generated/Native.cs", new NativeWriter(api).RawCalls()),
            ($"{Core}/Generated/Families.cs", new NativeWriter(api).Families()),
            ($"{Core}/Generated/Calls.cs", new CallWriter(api).Calls()),
        ];
    }

    /// <summary>Writes each fenced C# block of a page to a file of its own.</summary>
    private static void ExtractSamples(string page, string folder)
    {
        Directory.CreateDirectory(folder);
        foreach ((int index, Match block) in Regex.Matches(File.ReadAllText(page), "```csharp\n(.*?)```", RegexOptions.Singleline).Index())
        {
            File.WriteAllText(Path.Combine(folder, $"{Path.GetFileNameWithoutExtension(page)}{index}.cs"), block.Groups[1].Value);
        }
    }
}
