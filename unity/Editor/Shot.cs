using System;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.Experimental.Rendering;
using UnityEngine.Rendering;

namespace Fxref {
// The capture, and the scene's settings. A bare copy of the camera draws it, so image effects, command buffers and
// URP's post-processing stay behind, and the user's camera is not touched.
sealed class Shot {
    public readonly Camera Camera;
    readonly Job job;
    readonly RenderTexture target;
    readonly RenderPipelineAsset pipeline = GraphicsSettings.currentRenderPipeline;
    readonly string format;

    public Shot(Job job, Camera original, int width, int height) {
        if (SystemInfo.graphicsDeviceType == GraphicsDeviceType.Null)
            throw new NotSupportedException("fxref: a capture needs a GPU; leave out -nographics");
        if (pipeline && !pipeline.GetType().Name.Contains("Universal"))
            throw new NotSupportedException("fxref: only the built-in pipeline and URP are supported");
        this.job = job;
        bool isHdr = original.allowHDR && (!pipeline || true.Equals(Job.PropertyOf(pipeline, "supportsHDR")));
        bool isPacked = pipeline && Convert.ToString(Job.PropertyOf(pipeline, "hdrColorBufferPrecision")) != "_64Bits";
        format = !isHdr ? "rgba8" : isPacked ? "r11g11b10" : "rgba16f";
        GraphicsFormat floats = isPacked ? GraphicsFormat.B10G11R11_UFloatPack32 : GraphicsFormat.R16G16B16A16_SFloat;
        target = job.Temporary(new RenderTexture(width, height, 24, isHdr ? floats : Textures.Bytes(Job.IsLinear)));
        int samples = Job.PropertyOf(pipeline, "msaaSampleCount") as int ? ?? QualitySettings.antiAliasing;
        target.antiAliasing = original.allowMSAA ? Math.Max(samples, 1) : 1;

        Camera = job.Temporary(new GameObject("fxref")).AddComponent<Camera>();
        Camera.CopyFrom(original);
        Camera.enabled = false;
        Camera.RemoveAllCommandBuffers();
        Camera.targetTexture = target;
        Camera.rect = new Rect(0, 0, 1, 1);
        Camera.clearFlags = CameraClearFlags.SolidColor;
        Camera.renderingPath = RenderingPath.Forward;
        Camera.useOcclusionCulling = false;
        NameWhatStaysBehind(original);
    }

    void NameWhatStaysBehind(Camera original) {
        const string Off = "; the capture is taken without it";
        var scripts = original.GetComponents<Behaviour>().Where(script => script && script.enabled);
        var anyMethod = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        bool hasEffects = scripts.Any(script => true.Equals(Job.PropertyOf(script, "renderPostProcessing")) ||
                                                script.GetType().GetMethod("OnRenderImage", anyMethod) != null);
        job.Lacks(hasEffects, "post_processing", "the camera has post-processing" + Off);
        job.Lacks(original.commandBufferCount > 0, "command_buffer", "the camera has a command buffer" + Off);
        job.Lacks(original.clearFlags == CameraClearFlags.Skybox && RenderSettings.skybox, "skybox",
                  "the camera draws a skybox" + Off);
        job.Lacks(original.clearFlags > CameraClearFlags.SolidColor, "camera_stack",
                  "the camera draws over another's picture" + Off);
        job.Lacks(original.actualRenderingPath == RenderingPath.DeferredShading, "deferred",
                  "the camera uses deferred shading" + Off);
        job.Lacks(RenderSettings.fog, "fog", "the scene has fog" + Off);
        if (RenderSettings.fog) {
            RenderSettings.fog = false;
            job.AtEnd(() => RenderSettings.fog = true);
        }
        object scale = Job.PropertyOf(pipeline, "renderScale");
        job.Lacks(scale is float && (float)scale != 1, "render_scale",
                  "URP's Render Scale is not 1; set it to 1, or the capture will not match");
    }

    public Json Capture(float? time) {
        float seconds = time ?? Time.timeSinceLevelLoad;
        if (!pipeline)
            HoldTime(seconds);
        Camera.Render();
        if (pipeline) // URP sets the time itself, from a clock
            seconds = Shader.GetGlobalVector("_Time").y;
        bool isHdr = format != "rgba8";
        job.Write(isHdr ? "capture.exr" : "capture.png", Textures.Encode(target, isHdr));
        GraphicsDeviceType device = SystemInfo.graphicsDeviceType;
        bool isOpenGL = device == GraphicsDeviceType.OpenGLCore || device == GraphicsDeviceType.OpenGLES3;
        var camera = new Json();
        camera["view"] = Camera.worldToCameraMatrix;
        camera["projection"] = Camera.projectionMatrix;
        camera["position"] = Camera.transform.position;
        camera["near"] = Camera.nearClipPlane;
        camera["far"] = Camera.farClipPlane;
        var scene = new Json();
        scene["fxref"] = 1;
        scene["size"] = new[] { target.width, target.height };
        scene["time"] = seconds;
        scene["background"] = Camera.backgroundColor;
        scene["color_space"] = Job.IsLinear ? "linear" : "gamma";
        scene["pipeline"] = pipeline ? "urp" : "builtin";
        scene["api"] = isOpenGL ? "opengl" : "direct3d";
        scene["target"] = format;
        scene["msaa"] = target.antiAliasing;
        scene["camera"] = camera;
        scene["light"] = MainLight();
        scene["ambient"] = RenderSettings.ambientLight;
        job.Lacks(RenderSettings.ambientMode != AmbientMode.Flat, "ambient_probe",
                  "the ambient light is not one colour; a shader that reads it will not match");
        return scene;
    }

    // The built-in pipeline sets these as the camera starts, so they are set again once it has.
    void HoldTime(float t) {
        Func<Func<double, double>, Vector4> waves = wave =>
            new Vector4((float)wave(t / 8), (float)wave(t / 4), (float)wave(t / 2), (float)wave(t));
        var commands = new CommandBuffer();
        job.AtEnd(commands.Dispose);
        commands.SetGlobalVector("_Time", new Vector4(t / 20, t, t * 2, t * 3));
        commands.SetGlobalVector("_SinTime", waves(Math.Sin));
        commands.SetGlobalVector("_CosTime", waves(Math.Cos));
        commands.SetGlobalVector("unity_DeltaTime", new Vector4(1 / 60f, 60, 1 / 60f, 60));
        Camera.AddCommandBuffer(CameraEvent.BeforeDepthTexture, commands);
        Camera.AddCommandBuffer(CameraEvent.BeforeForwardOpaque, commands);
        Camera.AddCommandBuffer(CameraEvent.BeforeForwardAlpha, commands);
    }

    Json MainLight() {
        var lights = Job.All<Light>().Where(light => light.enabled).ToList();
        Light main = lights.Where(light => light.type == LightType.Directional)
                         .OrderBy(light => light != RenderSettings.sun)
                         .ThenByDescending(light => light.intensity)
                         .FirstOrDefault();
        foreach (Light light in lights) {
            string name = Job.NameOf(light.transform);
            job.Lacks(light != main, "light", name + " is not the main light; a shader that it lights will not match");
            job.Lacks(light.shadows != LightShadows.None, "shadows",
                      name + " casts shadows; a shader that receives them will not match");
        }
        if (!main)
            return null;
        bool scalesLinear = Job.IsLinear && GraphicsSettings.lightsUseLinearIntensity;
        Color color = scalesLinear ? (main.color.linear * main.intensity).gamma : main.color * main.intensity;
        return new Json { ["rotation"] = main.transform.eulerAngles, ["color"] = color };
    }
}
}
