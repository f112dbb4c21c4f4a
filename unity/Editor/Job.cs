using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor.SceneManagement;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Fxref {
// One export: its folder, what it leaves out, and what must be put back in the Editor when it ends.
sealed class Job : IDisposable {
    const string Marker = ".fxref-export";
    public readonly List<Json> LeftOut = new List<Json>();
    public readonly Textures Textures;
    public readonly ShaderFiles Shaders;
    readonly Stack<Action> undo = new Stack<Action>();
    readonly string folder;

    public Job(string path) {
        folder = Path.GetFullPath(path);
        string assets = Path.GetFullPath(Application.dataPath) + Path.DirectorySeparatorChar;
        if ((folder + Path.DirectorySeparatorChar).StartsWith(assets, StringComparison.OrdinalIgnoreCase))
            throw new IOException("fxref: export outside Assets, or Unity would import the copies of the shaders");
        if (Directory.CreateDirectory(folder).GetFileSystemInfos().Length > 0 && !File.Exists(PathOf(Marker)))
            throw new IOException("fxref: " + folder + " is neither empty nor an earlier export");
        File.WriteAllText(PathOf(Marker), "");
        foreach (string name in new[] { "scene.json", "capture.png", "capture.exr" })
            File.Delete(PathOf(name));
        foreach (string name in new[] { "meshes", "textures", "shaders" })
            Directory.CreateDirectory(PathOf(name)).Delete(true);
        RenderTexture active = RenderTexture.active;
        bool encodes = GL.sRGBWrite;
        AtEnd(() => RenderTexture.active = active);
        AtEnd(() => GL.sRGBWrite = encodes);
        Textures = new Textures(this);
        Shaders = new ShaderFiles(this);
    }

    public static bool IsLinear => QualitySettings.activeColorSpace == ColorSpace.Linear;

    // The components of active objects in the open scenes, in an order that does not change from run to run.
    public static List<T> All<T>()
        where T : Component {
        return Resources.FindObjectsOfTypeAll<T>()
            .Where(one => one.gameObject.activeInHierarchy && one.gameObject.scene.IsValid())
            .Where(one => !EditorSceneManager.IsPreviewScene(one.gameObject.scene))
            .OrderBy(one => NameOf(one.transform), StringComparer.Ordinal)
            .ThenBy(one => one.transform.GetSiblingIndex())
            .ToList();
    }

    public static string NameOf(Transform transform) {
        return transform.parent ? NameOf(transform.parent) + "/" + transform.name : transform.name;
    }

    // Unique by its number, and safe on every file system whatever the user's name holds.
    public static string FileName(int number, string name) {
        string plain = Regex.Replace(name, "[^A-Za-z0-9]", "_");
        return FormattableString.Invariant($"{plain.Substring(0, Math.Min(plain.Length, 40))}_{number}");
    }

    // A property of a package that this one does not depend on, or null.
    public static object PropertyOf(Object owner, string name) {
        return owner ? owner.GetType().GetProperty(name)?.GetValue(owner, null) : null;
    }

    public string PathOf(string name) {
        return Path.Combine(folder, name);
    }

    public string Write(string name, byte[] bytes) {
        Directory.CreateDirectory(Path.GetDirectoryName(PathOf(name)));
        File.WriteAllBytes(PathOf(name), bytes);
        return name;
    }

    public void Lacks(bool applies, string name, string detail) {
        if (!applies || LeftOut.Any(entry => name.Equals(entry["name"]) && detail.Equals(entry["detail"])))
            return;
        LeftOut.Add(new Json { ["name"] = name, ["detail"] = detail });
        Debug.LogWarning("fxref: left out (" + name + "): " + detail);
    }

    public void AtEnd(Action action) {
        undo.Push(action);
    }

    public T Temporary<T>(T made)
        where T : Object {
        made.hideFlags = HideFlags.HideAndDontSave;
        AtEnd(() => Object.DestroyImmediate(made));
        return made;
    }

    public void Dispose() {
        RenderTexture.active = null; // Unity complains if the active one is destroyed
        while (undo.Count > 0)
            undo.Pop()();
    }
}
}
