using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Experimental.Rendering;
using Object = UnityEngine.Object;

namespace Fxref {
// Textures as the GPU holds them: it copies each level out, so compressed and unreadable ones serve too.
sealed class Textures {
    public readonly Json All = new Json();
    readonly Dictionary<Texture, string> names = new Dictionary<Texture, string>();
    readonly Job job;

    public Textures(Job job) {
        this.job = job;
    }

    public static GraphicsFormat Bytes(bool isSrgb) {
        return isSrgb ? GraphicsFormat.R8G8B8A8_SRGB : GraphicsFormat.R8G8B8A8_UNorm;
    }

    // The file of what the target stores, with no conversion.
    public static byte[] Encode(RenderTexture target, bool asFloats) {
        bool isLinear = !GraphicsFormatUtility.IsSRGBFormat(target.graphicsFormat);
        var copy = new Texture2D(target.width, target.height, asFloats ? TextureFormat.RGBAFloat : TextureFormat.RGBA32,
                                 false, isLinear);
        try {
            RenderTexture.active = target;
            copy.ReadPixels(new Rect(0, 0, target.width, target.height), 0, 0, false);
            return asFloats ? copy.EncodeToEXR(Texture2D.EXRFlags.OutputAsFloat | Texture2D.EXRFlags.CompressZIP)
                            : copy.EncodeToPNG();
        } finally {
            RenderTexture.active = null;
            Object.DestroyImmediate(copy);
        }
    }

    // Its name in the scene.
    public string Add(Texture texture) {
        if (names.ContainsKey(texture))
            return names[texture];
        string name = names[texture] = Job.FileName(names.Count, texture.name);
        bool isSrgb = Job.IsLinear && GraphicsFormatUtility.IsSRGBFormat(texture.graphicsFormat);
        // A quality setting keeps the largest levels from the GPU.
        int skipped =
            texture is Texture2D ? Math.Min(((Texture2D)texture).activeMipmapLimit, texture.mipmapCount - 1) : 0;
        var files = new List<string>();
        for (int level = skipped; level < texture.mipmapCount; level++)
            files.Add(job.Write(FormattableString.Invariant($"textures/{name}-{files.Count}.png"),
                                CopyLevel(texture, level, files.Count, isSrgb)));
        var keys = new Json();
        keys[files.Count > 1 ? "levels" : "file"] = files.Count > 1 ? (object)files : files.Single();
        keys["filter"] = texture.filterMode.ToString();
        keys["wrap"] = texture.wrapModeU.ToString();
        keys["srgb"] = isSrgb;
        keys["aniso"] = Anisotropy(texture);
        All[name] = keys;
        const string Differs = "; where that shows, the capture will not match";
        job.Lacks(texture.wrapModeU != texture.wrapModeV, "texture_wrap_per_axis",
                  texture.name + " wraps differently in V" + Differs);
        job.Lacks(texture.mipMapBias != 0, "texture_mipmap_settings", texture.name + " has a mip bias" + Differs);
        job.Lacks(GraphicsFormatUtility.IsHDRFormat(texture.graphicsFormat), "texture_hdr",
                  texture.name + " is clamped and rounded to 8 bits" + Differs);
        return name;
    }

    static int Anisotropy(Texture texture) {
        const int Forced = 9; // what Forced On gives, by Unity's manual
        AnisotropicFiltering setting = QualitySettings.anisotropicFiltering;
        if (setting == AnisotropicFiltering.Disable || texture.anisoLevel == 0 ||
            texture.filterMode == FilterMode.Point)
            return 1;
        return Math.Min(Math.Max(texture.anisoLevel, setting == AnisotropicFiltering.ForceEnable ? Forced : 1), 16);
    }

    byte[] CopyLevel(Texture texture, int level, int levelOnGpu, bool isSrgb) {
        int width = Math.Max(texture.width >> level, 1), height = Math.Max(texture.height >> level, 1);
        var material = job.Temporary(new Material(Shader.Find("Hidden/fxref/CopyLevel")));
        material.SetFloat("_Level", levelOnGpu);
        material.SetVector("_LevelSize", new Vector4(width, height, 0, 0));
        var target = new RenderTexture(width, height, 0, Bytes(isSrgb));
        try {
            GL.sRGBWrite = isSrgb;
            Graphics.Blit(texture, target, material);
            return Encode(target, false);
        } finally {
            Object.DestroyImmediate(target);
        }
    }
}
}
