using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;

namespace Fxref {
// Copies shaders, and all that they include, under shaders/ as they lie in the project, so that the folder verifies on
// a machine that has nothing else. Unity's own files are not copied: fxref has a library in their place.
sealed class ShaderFiles {
    static readonly Regex InFxref = new Regex(
        "^(Unlit/(Color|Texture|Transparent|Transparent Cutout)|Sprites/Default|UI/(Default|Unlit/Transparent)|" +
        "(Legacy Shaders|Mobile)/Particles/(?!VertexLit).*|Mobile/Unlit .*|Particles/Standard Unlit|" +
        "Universal Render Pipeline/(Particles/)?Unlit)$");
    static readonly Regex Comment = new Regex(@"(""[^""\n]*"")|//[^\n]*|/\*[\s\S]*?\*/");
    static readonly Regex Include = new Regex(@"#\s*include(?:_with_pragmas)?\s*[""<]([^"">\n]+)");
    static readonly Regex UsePass = new Regex(@"\bUsePass\s*""([^""]+)/[^""/]*""");
    static readonly Regex Refused = new Regex(@"#\s*pragma\s+(surface|geometry|hull)\b");
    readonly Dictionary<string, string> sources = new Dictionary<string, string>();
    readonly Job job;

    public ShaderFiles(Job job) {
        this.job = job;
    }

    // Why fxref cannot draw it, or null.
    public string Refusal(Shader shader) {
        string path = AssetDatabase.GetAssetPath(shader);
        if (path.EndsWith(".shadergraph", StringComparison.Ordinal))
            return "shader_graph";
        if (!IsUsers(path))
            return InFxref.IsMatch(shader.name) ? null : "lit_shader";
        if (!path.EndsWith(".shader", StringComparison.Ordinal) || ShaderUtil.ShaderHasError(shader))
            return "unsupported_shader";
        string stage = Refused.Match(Source(shader)).Groups[1].Value;
        return stage == "" ? null : (stage == "hull" ? "tessellation" : stage) + "_shader";
    }

    // What a material in the scene calls it.
    public string Name(Shader shader) {
        string path = AssetDatabase.GetAssetPath(shader);
        return IsUsers(path) ? "shaders/" + path : shader.name;
    }

    // The user's part of its text, with includes and without comments. Those files are copied on the way.
    public string Source(Shader shader) {
        string path = AssetDatabase.GetAssetPath(shader);
        if (!IsUsers(path))
            return "";
        if (!sources.ContainsKey(path)) {
            Directory.CreateDirectory(job.PathOf("shaders/Assets")); // which marks a project's root
            sources[path] = Copy(path, path, new HashSet<string>());
        }
        return sources[path];
    }

    string Copy(string path, string shader, HashSet<string> seen) {
        if (!seen.Add(path))
            return "";
        string file = FileUtil.GetPhysicalPath(path);
        job.Write("shaders/" + path, File.ReadAllBytes(file));
        string own = Comment.Replace(File.ReadAllText(file), "$1"), text = own;
        foreach (Match include in Include.Matches(own)) {
            string name = include.Groups[1].Value;
            string found =
                new[] { path + "/../" + name, shader + "/../" + name, name }.Select(Normal).FirstOrDefault(IsUsers);
            text += found == null ? "" : "\n" + Copy(found, shader, seen);
        }
        foreach (Match use in UsePass.Matches(own)) {
            Shader other = Shader.Find(use.Groups[1].Value);
            string found = other ? AssetDatabase.GetAssetPath(other) : "";
            text += IsUsers(found) ? "\n" + Copy(found, found, seen) : "";
        }
        return text;
    }

    static bool IsUsers(string path) {
        return Regex.IsMatch(path, @"^(Assets/|Packages/(?!com\.unity\.(render-pipelines\.|shadergraph)))") &&
               File.Exists(FileUtil.GetPhysicalPath(path));
    }

    // Without . and .., or empty if it leaves the project.
    static string Normal(string path) {
        var steps = new List<string>();
        foreach (string step in path.Split('/', '\\').Where(step => step != "" && step != ".")) {
            if (step != "..")
                steps.Add(step);
            else if (steps.Count == 0)
                return "";
            else
                steps.RemoveAt(steps.Count - 1);
        }
        return string.Join("/", steps);
    }
}
}
