using System;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;
using UnityEngine.Rendering;

namespace Fxref {
// A material as one draw sees it. A property block comes first, then the material, then the globals.
sealed class DrawnMaterial {
    // Unity lists only what the Properties block has, so other uniforms are found in the shader's text.
    static readonly Regex Declaration = new Regex(
        @"\b(?<type>(?:float|half|fixed|real|u?int|bool)(?:[1-4](?:x[1-4])?)?|sampler2D\w*|Texture2D|TEXTURE2D)" +
        @"(?:<\w+>\s*|\s*\(\s*|\s+)(?:(?<name>\w+)\s*(?:\[[^\]]*\]\s*)?,\s*)*(?<name>\w+)\s*(?:\[[^\]]*\]\s*)?\)?;");
    static readonly Regex Engines =
        new Regex(@"^(unity_|glstate_|_Camera|_LastCamera|_Grab|_WorldSpace|_LightColor|_MainLight|_(Sin|Cos)?Time$|" +
                  @"_(Projection|Screen|ZBuffer)Params$)|_(TexelSize|HDR)$");
    readonly Job job;
    readonly Material material;
    readonly MaterialPropertyBlock block = new MaterialPropertyBlock();

    public DrawnMaterial(Job job, Renderer renderer, Material material, int index) {
        this.job = job;
        this.material = material;
        if (index < renderer.sharedMaterials.Length)
            renderer.GetPropertyBlock(block, index);
        if (block.isEmpty) // one material's block replaces the renderer's whole
            renderer.GetPropertyBlock(block);
    }

    public int Queue => material.renderQueue;

    // Why fxref cannot draw it, or null.
    public string Refusal() {
        Shader shader = material.shader;
        bool isFlat = material.GetTexturePropertyNames().Select(TextureOf).All(
            texture => !texture || texture.dimension == TextureDimension.Tex2D);
        bool readsBuffer =
            job.Shaders.Refusal(shader) == null && job.Shaders.Source(shader).Contains("StructuredBuffer");
        job.Lacks(readsBuffer, "buffer", shader.name + " has buffers; if it reads them, the capture will not match");
        return job.Shaders.Refusal(shader) ?? (isFlat ? null : "texture_not_2d");
    }

    // A sprite brings its own main texture; otherwise that is null.
    public Json Describe(Texture main) {
        Shader shader = material.shader;
        var values = new Json();
        for (int i = 0; i < shader.GetPropertyCount(); i++) {
            string name = shader.GetPropertyName(i);
            if (shader.GetPropertyType(i) != ShaderPropertyType.Texture) {
                values[name] = Property(name, shader.GetPropertyType(i), shader.GetPropertyFlags(i));
                continue;
            }
            values[name] = Named(main && name == "_MainTex" ? main : TextureOf(name));
            Vector2 scale = material.GetTextureScale(name), offset = material.GetTextureOffset(name);
            values[name + "_ST"] = block.HasVector(name + "_ST") ? block.GetVector(name + "_ST")
                                                                 : new Vector4(scale.x, scale.y, offset.x, offset.y);
        }
        foreach (Match match in Declaration.Matches(job.Shaders.Source(shader)))
            foreach (Capture name in match.Groups["name"].Captures)
                if (!values.ContainsKey(name.Value) && !Engines.IsMatch(name.Value))
                    values[name.Value] = Uniform(name.Value, match.Groups["type"].Value);
        var keywords = material.shaderKeywords.Concat(Shader.enabledGlobalKeywords.Select(keyword => keyword.name));
        if (QualitySettings.softParticles && !GraphicsSettings.currentRenderPipeline)
            keywords = keywords.Concat(new[] { "SOFTPARTICLES_ON" });
        var keys = new Json();
        keys["shader"] = job.Shaders.Name(shader);
        keys["queue"] = Queue;
        keys["keywords"] = keywords.Intersect(shader.keywordSpace.keywordNames).OrderBy(k => k, StringComparer.Ordinal);
        keys["properties"] = values;
        return keys;
    }

    Texture TextureOf(string name) {
        return block.HasTexture(name)      ? block.GetTexture(name)
               : material.HasTexture(name) ? material.GetTexture(name)
                                           : Shader.GetGlobalTexture(name);
    }

    string Named(Texture texture) {
        return texture && texture.dimension == TextureDimension.Tex2D ? job.Textures.Add(texture) : null;
    }

    // A block holds what the GPU gets. fxref decodes colours as a material does, so a block's are encoded again.
    object Property(string name, ShaderPropertyType type, ShaderPropertyFlags flags) {
        bool isColor = type == ShaderPropertyType.Color;
        bool isDecoded = Job.IsLinear && ((flags & ShaderPropertyFlags.Gamma) != 0 ||
                                          (isColor && (flags & ShaderPropertyFlags.HDR) == 0));
        if (type == ShaderPropertyType.Int)
            return block.HasInteger(name) ? block.GetInteger(name) : material.GetInteger(name);
        if (!isColor && type != ShaderPropertyType.Vector)
            return !block.HasFloat(name) ? material.GetFloat(name)
                   : isDecoded           ? Mathf.LinearToGammaSpace(block.GetFloat(name))
                                         : block.GetFloat(name);
        if (block.HasVector(name))
            return isDecoded ? (Vector4)((Color)block.GetVector(name)).gamma : block.GetVector(name);
        return isColor ? (Vector4)material.GetColor(name) : material.GetVector(name);
    }

    // Null if nothing sets it, as for the local variables that look like uniforms.
    object Uniform(string name, string type) {
        if (type.Contains("2D"))
            return Named(TextureOf(name));
        if (Regex.IsMatch(type, @"\dx\d"))
            return First(block.GetMatrixArray(name), material.GetMatrixArray(name),
                         Shader.GetGlobalMatrixArray(name)) ??
                   (block.HasMatrix(name)      ? block.GetMatrix(name)
                    : material.HasMatrix(name) ? material.GetMatrix(name)
                                               : (object)Shader.GetGlobalMatrix(name));
        if (Regex.IsMatch(type, "[2-4]"))
            return First(block.GetVectorArray(name), material.GetVectorArray(name),
                         Shader.GetGlobalVectorArray(name)) ??
                   (block.HasVector(name)      ? block.GetVector(name)
                    : material.HasVector(name) ? material.GetVector(name)
                                               : IfSet(Shader.GetGlobalVector(name), Vector4.zero));
        return First(block.GetFloatArray(name), material.GetFloatArray(name), Shader.GetGlobalFloatArray(name)) ??
               (block.HasFloat(name)      ? block.GetFloat(name)
                : material.HasFloat(name) ? material.GetFloat(name)
                                          : IfSet(Shader.GetGlobalFloat(name), 0f));
    }

    static object First(params Array[] arrays) {
        return arrays.FirstOrDefault(array => array != null);
    }

    static object IfSet(object global, object unset) {
        return global.Equals(unset) ? null : global;
    }
}
}
